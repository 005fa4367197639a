#pragma once

#include <optional>

#include "base/inplace_vector.hpp"
#include "collision/query/query_distance.hpp"

namespace nwphx {

struct CastHit {
    double distance;
    Vec3d point;   ///< in the world
    Vec3d normal;  ///< unit, toward the moving shape
    MaterialId material;
};

/// A shape on a straight path, and the nearest hit among the shapes that it has been shown.
///
/// A body at rest lies a little inside its support, and would catch on every seam ahead. But it gets no
/// deeper behind a plane that it does not move into, so whatever lies wholly behind such a plane is passed
/// over.
class ShapeCast : QueryVisitor {
public:
    /// `shape` must outlive the cast. `start` and `end` differ.
    ShapeCast(const QueryShape& shape, const Vec3d& start, const Vec3d& end);

    /// Comes first, for all that the shape may touch at its start.
    void noteSupport(const Shape& other, const WorldPose& pose);

    /// True if `other` has the nearest hit so far. A triangle counts unless the centre starts behind it.
    bool meet(const Shape& other, const WorldPose& pose);

    [[nodiscard]] const std::optional<CastHit>& hit() const { return hit_; }

    /// The share of the path beyond which no hit can be nearer.
    [[nodiscard]] double share() const { return limit; }

private:
    class SupportSeeker;

    void visitPiece(const QueryPiece& piece) override;
    void visitHalfSpace(const FacePlane& surface) override;
    void meetAtStart(const QueryPiece& piece);
    void offer(double rank, const Arrival& arrival, const Triangle* triangle);
    void addSupport(FacePlane plane);

    [[nodiscard]] double slackAlong(const Vec3d& normal) const;
    [[nodiscard]] bool movesInto(const Vec3d& normal) const;

    const QueryShape& shape_;
    Vec3d start_;
    double length_;
    Vec3d direction_;
    InplaceVector<FacePlane, 8> supports_;
    std::optional<Vec3d> pressed_;  ///< the normal of a surface that the shape starts on, and moves into
    std::optional<CastHit> hit_;
    double rank_;  ///< where the hit gets through the skin: hits are ordered by this
    bool improved_ = false;
};

}  // namespace nwphx
