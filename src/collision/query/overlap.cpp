#include "collision/query/overlap.hpp"

#include "collision/query/query_distance.hpp"

namespace nwphx {
namespace {

struct OverlapFinder final : QueryVisitor {
    explicit OverlapFinder(const QueryShape& sought) : shape(sought) {}

    void visitSubShape(const QuerySubShape& subShape) override {
        if (!found() && overlapsAtStart(shape, subShape)) limit = -1;
    }
    void visitHalfSpace(const FacePlane& surface) override {
        if (surface.offset + shape.supportDistance(surface.normal) > shape.skin()) limit = -1;
    }
    [[nodiscard]] bool found() const { return limit < 0; }

    const QueryShape& shape;
};

}  // namespace

bool overlaps(const QueryShape& shape, const Vec3d& centre, const Shape& other, const WorldPose& pose) {
    // Most are settled by the balls inside the two.
    if (const auto* convex = std::get_if<Convex>(&other.geometry)) {
        const double reach = shape.innerRadius + other.innerRadius - 2 * shape.skin();
        if ((pose * centroidOf(*convex) - centre).squaredNorm() < square(reach)) return true;
    }
    OverlapFinder finder(shape);
    visitQuerySubShapes(shape, centre, Vec3d::Zero(), other, pose, finder);
    return finder.found();
}

}  // namespace nwphx
