#include "collision/query/shape_cast.hpp"

#include <cassert>
#include <utility>

#include "collision/mesh/local_triangle.hpp"
#include "collision/tuning.hpp"

namespace nwphx {
namespace {

bool isBackFacing(const QuerySubShape& subShape) {
    return subShape.triangle != nullptr && subShape.facing.dot(subShape.triangle->corners[0]) > 0;
}

/// Within the angle that the active-edge test cannot tell from its face.
bool areAboutParallel(const Vec3d& a, const Vec3d& b) {
    return (a - b).squaredNorm() < square(tuning::castFaceNormalTolerance);
}

bool isAboutFaceNormal(const QuerySubShape& subShape, const Vec3d& normal) {
    return subShape.triangle != nullptr && areAboutParallel(normal, subShape.facing);
}

/// Whether a triangle has this normal only in isolation, at an internal edge.
bool isGhostNormal(const QuerySubShape& subShape, const Vec3d& normal, bool isShallow) {
    if (subShape.triangle == nullptr || isAboutFaceNormal(subShape, normal)) return false;
    const TriangleCorners& corners = subShape.triangle->corners;
    const TriangleCorners fromFirst{Vec3d::Zero(), corners[1] - corners[0], corners[2] - corners[0]};
    LocalTriangle local;
    return local.set(fromFirst, subShape.triangle->edgeCosines, subShape.facing) &&
           !local.hasEdgeNormal(normal.cast<float>(), isShallow);
}

bool isGhostAtStart(const QueryShape& shape, const QuerySubShape& subShape, const ContactAxis& axis) {
    return isGhostNormal(subShape, axis.normal,
                         -axis.separation <= tuning::castMaxRestingDepth * shape.innerRadius);
}

}  // namespace

class ShapeCast::RestingPlaneFinder final : public QueryVisitor {
public:
    explicit RestingPlaneFinder(ShapeCast& cast) : cast_(cast) {
        margin = cast.toleranceAlong(Vec3d::Ones());
    }

    void visitHalfSpace(const FacePlane& surface) override { cast_.addRestingPlane(surface); }

    void visitSubShape(const QuerySubShape& subShape) override {
        const QueryShape& shape = cast_.shape_;
        if (isBackFacing(subShape) || cast_.restingPlanes_.full()) return;
        const std::optional<ContactAxis> axis = axisAtStart(shape, subShape, margin);
        if (!axis) return;
        cast_.addRestingPlane(
            subShape.tangentPlane(isGhostAtStart(shape, subShape, *axis) ? subShape.facing : axis->normal));
    }

private:
    ShapeCast& cast_;
};

ShapeCast::ShapeCast(const QueryShape& shape, const Vec3d& start, const Vec3d& end)
    : shape_(shape),
      start_(start),
      length_((end - start).norm()),
      direction_((end - start) / length_),
      rank_(length_) {
    assert(start != end);
}

void ShapeCast::findRestingPlanes(const Shape& other, const WorldPose& pose) {
    RestingPlaneFinder finder(*this);
    visitQuerySubShapes(shape_, start_, Vec3d::Zero(), other, pose, finder);
}

bool ShapeCast::castAgainst(const Shape& other, const WorldPose& pose) {
    visitQuerySubShapes(shape_, start_, length_ * direction_, other, pose, *this);
    return std::exchange(improved_, false);
}

void ShapeCast::addRestingPlane(FacePlane plane) {
    const double depth = plane.offset + shape_.supportDistance(plane.normal);
    if (depth < -toleranceAlong(plane.normal) || depth > tuning::castMaxRestingDepth * shape_.innerRadius)
        return;
    if (movesInto(plane.normal)) {
        pressed_ = plane.normal;
        return;
    }
    plane.offset += toleranceAlong(plane.normal);
    for (FacePlane& known : restingPlanes_) {
        if (known.normal.dot(plane.normal) < 1 - tuning::castSamePlaneTolerance) continue;
        known.offset = std::max(known.offset, plane.offset);
        return;
    }
    if (!restingPlanes_.full()) restingPlanes_.push_back(plane);
}

// The shape without its skin decides what is hit, so that it passes what it only skims. The whole shape then
// gives the distance.
void ShapeCast::visitSubShape(const QuerySubShape& subShape) {
    const auto hides = [&](const FacePlane& plane) {
        return subShape.tangentPlane(plane.normal).offset <= plane.offset;
    };
    if (isBackFacing(subShape) || std::any_of(restingPlanes_.begin(), restingPlanes_.end(), hides)) return;
    const std::optional<Arrival> inner =
        advanceToDepth(shape_, subShape, direction_, subShape.earliest, rank_, shape_.skin());
    if (!inner) return;
    if (inner->distance == 0) return handleInitialOverlap(subShape);

    const bool ghost = isGhostNormal(subShape, inner->normal, true);
    if (ghost && !movesInto(subShape.facing)) return;
    // Until twice the skin from that plane, the whole shape is clear of it too.
    const double closing = -inner->normal.dot(direction_);
    const double clear = closing > 0 ? inner->distance - 2 * shape_.skin() / closing : 0;
    Arrival arrival =
        advanceToDepth(shape_, subShape, direction_, std::max(clear, subShape.earliest), inner->distance, 0)
            .value_or(*inner);
    const bool onFace = ghost || (isAboutFaceNormal(subShape, inner->normal) && movesInto(subShape.facing));
    arrival.normal = onFace ? subShape.facing : inner->normal;
    // The skin may be pierced only past an internal edge, though the shape has pressed on that surface from
    // the start.
    if (pressed_ && areAboutParallel(*pressed_, arrival.normal) &&
        -arrival.distance * pressed_->dot(direction_) <= shape_.skin()) {
        arrival.distance = 0;
    }
    // A neighbour that is hit at the same spot knows the normal better.
    offer(inner->distance + (ghost ? shape_.skin() : 0), arrival, subShape.triangle);
}

// The separation of convex shapes is a convex function of the offset: if it does not fall now, it never will.
void ShapeCast::handleInitialOverlap(const QuerySubShape& subShape) {
    const std::optional<ContactAxis> axis = axisAtStart(shape_, subShape, infinity);
    if (!axis) return;
    const bool ghost = isGhostAtStart(shape_, subShape, *axis);
    const Vec3d normal = ghost ? subShape.facing : axis->normal;
    if (movesInto(normal)) offer(ghost ? shape_.skin() : 0, {0, normal, axis->pointOnB()}, subShape.triangle);
}

void ShapeCast::visitHalfSpace(const FacePlane& surface) {
    const Vec3d& normal = surface.normal;
    const double separation = -surface.offset - shape_.supportDistance(normal);
    const double closing = -normal.dot(direction_);
    if (!(closing > 0) || (separation <= toleranceAlong(normal) && !movesInto(normal))) return;
    const double rank = std::max(separation + shape_.skin(), 0.0) / closing;
    if (rank > rank_) return;
    const double distance = std::max(separation, 0.0) / closing;
    const Vec3d lowest = distance * direction_ + shape_.farthest(-normal);
    offer(rank, {distance, normal, lowest - surface.heightOf(lowest) * normal}, nullptr);
}

void ShapeCast::offer(double rank, const Arrival& arrival, const Triangle* triangle) {
    if (hit_ && rank >= rank_) return;
    hit_ = {arrival.distance, start_ + arrival.point, arrival.normal,
            triangle != nullptr ? triangle->materials.own : bodyMaterial};
    rank_ = std::min(rank, length_);
    limit = rank_ / length_;
    improved_ = true;
}

/// How far a path that is meant to follow a plane may leave it, since games give places and angles as floats.
double ShapeCast::toleranceAlong(const Vec3d& normal) const {
    constexpr double rounding = 2 * std::numeric_limits<float>::epsilon();
    const double ofPosition = rounding * normal.cwiseAbs().dot(start_.cwiseAbs());
    const double ofSlope = std::min(rounding * length_, tuning::castMaxSlopeError * shape_.innerRadius);
    return std::min(shape_.skin() + ofPosition + ofSlope, tuning::castMaxRestingDepth * shape_.innerRadius);
}

/// A steep path does so however short it is.
bool ShapeCast::movesInto(const Vec3d& normal) const {
    const double closing = -normal.dot(direction_);
    return closing > tuning::castSteepSine || closing * length_ > toleranceAlong(normal);
}

}  // namespace nwphx
