#include "collision/query/overlap.hpp"

#include "collision/query/query_distance.hpp"

namespace nwphx {
namespace {

struct OverlapSeeker final : QueryVisitor {
    explicit OverlapSeeker(const QueryShape& sought) : shape(sought) {}

    void visitPiece(const QueryPiece& piece) override { found = found || overlapsAtStart(shape, piece); }
    void visitHalfSpace(const FacePlane& surface) override {
        found = found || surface.offset + shape.reachAlong(surface.normal) > shape.skin();
    }

    const QueryShape& shape;
    bool found = false;
};

}  // namespace

bool overlaps(const QueryShape& shape, const Vec3d& centre, const Shape& other, const WorldPose& pose) {
    OverlapSeeker seeker(shape);
    visitQueryPieces(shape, centre, Vec3d::Zero(), other, pose, seeker);
    return seeker.found;
}

}  // namespace nwphx
