// Solids with flat faces. Most of their contacts rest on a face, which is cheap to guess and to prove.
#pragma once

#include <array>

#include "collision/solid.hpp"
#include "shapes/hull.hpp"

namespace nwphx {

class HullSolid final : public Solid {
public:
    HullSolid(const Hull& hull, const Placement& placement) : hull_(hull), placement_(placement) {
        centre = placement.place(hull.centroid.cast<double>());
        size = hull.innerRadius;
        extent = placement.origin().lpNorm<1>() + hull.vertices[0].lpNorm<1>() + size;
    }

    [[nodiscard]] Vec3d support(const Vec3d& direction) const override;
    void findFeature(const Vec3d& direction, const Vec3d& point, Feature& feature) const override;

    /// The face that `point` lies highest over.
    [[nodiscard]] FacePlane faceToward(const Vec3d& point) const;

    /// Whether no axis parts it from `other` better than `face`, over which `lowest` is the other core's
    /// lowest point. It may say no when it cannot tell.
    [[nodiscard]] bool isBestAxis(const FacePlane& face, const Solid& other, const Vec3d& lowest) const;

    [[nodiscard]] const Hull& hull() const { return hull_; }
    [[nodiscard]] const Placement& placement() const { return placement_; }

private:
    [[nodiscard]] FacePlane planeOf(const Hull::Face& face) const;

    const Hull& hull_;
    const Placement& placement_;
    mutable std::uint32_t lastSupport_ = 0;  ///< where the next search starts
};

/// Flat and two-sided. Its `centre` is its point nearest `target`.
class TriangleSolid final : public Solid {
public:
    TriangleSolid(const std::array<Vec3, 3>& corners, const Vec3d& target);

    [[nodiscard]] Vec3d support(const Vec3d& direction) const override;
    void findFeature(const Vec3d& direction, const Vec3d& point, Feature& feature) const override;

    /// As for a hull.
    [[nodiscard]] FacePlane faceToward(const Vec3d& point) const;
    [[nodiscard]] bool isBestAxis(const FacePlane& face, const Solid& other, const Vec3d& lowest) const;

    /// Whether `point` lies over the triangle, at least `inset` from each edge.
    [[nodiscard]] bool covers(const Vec3d& point, double inset) const;

    [[nodiscard]] const std::array<Vec3d, 3>& corners() const { return corners_; }
    [[nodiscard]] const Vec3d& normal() const { return normal_; }

private:
    [[nodiscard]] FacePlane sideFacing(const Vec3d& direction) const;

    std::array<Vec3d, 3> corners_;
    Vec3d normal_;  ///< unit, or zero where the triangle has no area
};

}  // namespace nwphx
