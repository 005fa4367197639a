#pragma once

#include <optional>

#include "base/inplace_vector.hpp"
#include "collision/query/query_distance.hpp"
#include "collision/tuning.hpp"

namespace nwphx {

struct CastHit {
    double distance;
    Vec3d point;   ///< in the world
    Vec3d normal;  ///< unit, toward the moving shape
    MaterialId material;
};

/// A shape cast: a shape on a straight path, and its closest hit among the shapes that it has been cast
/// against.
///
/// A body at rest penetrates the ground a little, and would have a ghost collision at every edge ahead. But
/// it gets no deeper behind a resting plane, one that it starts on and does not move into. So whatever lies
/// wholly behind one is culled.
class ShapeCast : QueryVisitor {
public:
    /// `shape` must outlive the cast. `start` and `end` differ.
    ShapeCast(const QueryShape& shape, const Vec3d& start, const Vec3d& end);

    /// Finds the resting planes. Comes first, for all that the shape may be in contact with at its start.
    void findRestingPlanes(const Shape& other, const WorldPose& pose);

    /// True if `other` has the nearest hit so far. A triangle counts unless the centre starts behind it.
    bool castAgainst(const Shape& other, const WorldPose& pose);

    [[nodiscard]] const std::optional<CastHit>& hit() const { return hit_; }

    /// The fraction of the path beyond which no hit can be nearer.
    [[nodiscard]] double maxFraction() const { return limit; }

private:
    class RestingPlaneFinder;

    void visitSubShape(const QuerySubShape& subShape) override;
    void visitHalfSpace(const FacePlane& surface) override;
    void handleInitialOverlap(const QuerySubShape& subShape);
    void offer(double rank, const Arrival& arrival, const Triangle* triangle);
    void addRestingPlane(FacePlane plane);

    [[nodiscard]] double toleranceAlong(const Vec3d& normal) const;
    [[nodiscard]] bool movesInto(const Vec3d& normal) const;

    const QueryShape& shape_;
    Vec3d start_;
    double length_;
    Vec3d direction_;
    InplaceVector<FacePlane, tuning::castMaxRestingPlanes> restingPlanes_;
    std::optional<Vec3d> pressed_;  ///< the normal of a surface that the shape starts on, and moves into
    std::optional<CastHit> hit_;
    double rank_;  ///< the distance at which the hit penetrates the skin: hits are ordered by this
    bool improved_ = false;
};

}  // namespace nwphx
