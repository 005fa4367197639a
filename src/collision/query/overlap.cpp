#include "collision/query/overlap.hpp"

#include "collision/query/query_distance.hpp"

namespace nwphx {
namespace {

struct OverlapFinder final : QueryVisitor {
    explicit OverlapFinder(const QueryShape& sought) : shape(sought) {}

    void visitSubShape(const QuerySubShape& subShape) override {
        found = found || overlapsAtStart(shape, subShape);
    }
    void visitHalfSpace(const FacePlane& surface) override {
        found = found || surface.offset + shape.supportDistance(surface.normal) > shape.skin();
    }

    const QueryShape& shape;
    bool found = false;
};

}  // namespace

bool overlaps(const QueryShape& shape, const Vec3d& centre, const Shape& other, const WorldPose& pose) {
    OverlapFinder finder(shape);
    visitQuerySubShapes(shape, centre, Vec3d::Zero(), other, pose, finder);
    return finder.found;
}

}  // namespace nwphx
