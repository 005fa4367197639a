// Support mappings of shapes with flat faces. Their contacts mostly lie on a face, which is cheap to guess
// and to prove.
#pragma once

#include <array>
#include <cassert>

#include "collision/convex/sat.hpp"
#include "collision/convex/support_shape.hpp"
#include "shapes/hull.hpp"

namespace nwphx {

class HullSupport final : public SupportShape {
public:
    HullSupport(const Hull& hull, const Placement& placement) : hull_(hull), placement_(placement) {
        assert(!hull.vertices.empty() && !hull.faces.empty());
        centre = placement.transform(hull.centroid.cast<double>());
        innerRadius = hull.innerRadius;
        magnitude = placement.origin().lpNorm<1>() + hull.vertices[0].lpNorm<1>() + innerRadius;
    }

    [[nodiscard]] Vec3d support(const Vec3d& direction) const override;
    void findFeature(const Vec3d& direction, const Vec3d& point, SupportFeature& feature) const override;

    bool findNextFace(const Vec3d& direction, const SupportFeature& best, const FacePlane& plane,
                      double margin, std::size_t& cursor, SupportFeature& feature) const override;

    /// The feature that `findPolytopeAxis` named.
    void findFeature(const Vec3d& direction, const PolytopeSide& side, SupportFeature& feature) const;

    /// The face that `point` lies highest over.
    [[nodiscard]] FacePlane faceToward(const Vec3d& point) const;

    /// Whether no axis separates it from `other` better than `face`, over which `lowest` is the other core's
    /// lowest point. It may say no when it cannot tell.
    [[nodiscard]] bool isBestAxis(const FacePlane& face, const SupportShape& other,
                                  const Vec3d& lowest) const;

    /// The point nearest `point` on the outline of the face that it lies highest over.
    [[nodiscard]] Vec3d nearestOnOutline(const Vec3d& point) const;

    [[nodiscard]] Polytope polytope() const { return polytopeOf(hull_); }
    [[nodiscard]] const Placement& placement() const { return placement_; }

private:
    [[nodiscard]] FacePlane planeOf(const Hull::Face& face) const;
    void setFace(const Hull::Face& face, const Vec3d& direction, SupportFeature& feature) const;

    const Hull& hull_;
    const Placement& placement_;
    mutable std::uint32_t lastSupport_ = 0;  ///< where the next search starts
};

/// Flat and two-sided. Its `centre` is its point nearest `target`.
class TriangleSupport final : public SupportShape {
public:
    TriangleSupport(const std::array<Vec3, 3>& corners, const Vec3d& target);

    [[nodiscard]] Vec3d support(const Vec3d& direction) const override;
    void findFeature(const Vec3d& direction, const Vec3d& point, SupportFeature& feature) const override;

    /// As for a hull.
    void findFeature(const Vec3d& direction, const PolytopeSide& /*side*/, SupportFeature& feature) const {
        findFeature(direction, centre, feature);
    }
    [[nodiscard]] FacePlane faceToward(const Vec3d& point) const;
    [[nodiscard]] bool isBestAxis(const FacePlane& face, const SupportShape& other,
                                  const Vec3d& lowest) const;

    [[nodiscard]] const std::array<Vec3d, 3>& corners() const { return corners_; }

    /// Whether `point` lies beside the edge that starts at a corner.
    [[nodiscard]] bool isBeyondEdge(std::size_t corner, const Vec3d& point) const {
        return normal_.cross(corners_[(corner + 1) % 3] - corners_[corner]).dot(point - corners_[corner]) <=
               0;
    }

    [[nodiscard]] bool hasArea() const { return normal_.squaredNorm() > 0; }

    /// It refers to `corners`, the ones that the triangle was made from, and to `faces`, which this fills.
    [[nodiscard]] Polytope polytope(const std::array<Vec3, 3>& corners,
                                    std::array<Hull::Face, 2>& faces) const;

private:
    /// Whether `point` lies over the triangle, at least `inset` from each edge.
    [[nodiscard]] bool covers(const Vec3d& point, double inset) const;
    [[nodiscard]] FacePlane sideFacing(const Vec3d& direction) const;

    std::array<Vec3d, 3> corners_;
    Vec3d normal_;  ///< unit, or zero where the triangle has no area
};

}  // namespace nwphx
