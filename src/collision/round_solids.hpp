#pragma once

#include "collision/solid.hpp"
#include "shapes/convex.hpp"

namespace nwphx {

/// A capsule, or a sphere as a capsule of no length.
class CapsuleSolid final : public Solid {
public:
    CapsuleSolid(const Capsule& capsule, const Placement& placement)
        : half_(placement.axis(1) * capsule.halfLength) {
        centre = placement.origin();
        rounding = size = capsule.radius;
        extent = centre.lpNorm<1>() + capsule.radius + capsule.halfLength;
        smooth = capsule.halfLength == 0;
    }

    [[nodiscard]] Vec3d support(const Vec3d& direction) const override {
        return centre + std::copysign(1.0, half_.dot(direction)) * half_;
    }
    void findFeature(const Vec3d& direction, const Vec3d& point, Feature& feature) const override;

    /// From the centre to one end of the core.
    [[nodiscard]] const Vec3d& half() const { return half_; }

private:
    Vec3d half_;
};

/// A cylinder, or a cone as a cylinder whose top has shrunk to a point.
class FrustumSolid final : public Solid {
public:
    FrustumSolid(double baseRadius, double topRadius, double halfHeight, const Placement& placement);

    [[nodiscard]] Vec3d support(const Vec3d& direction) const override;
    void findFeature(const Vec3d& direction, const Vec3d& point, Feature& feature) const override;

private:
    /// A direction, split into its parts along the axis and across it.
    struct Bearing {
        double along;
        double across;
        Vec3d radial;  ///< unit
    };

    [[nodiscard]] Bearing bearingOf(const Vec3d& direction) const;
    [[nodiscard]] bool topIsFarther(const Bearing& bearing) const;
    [[nodiscard]] Vec3d rimPoint(bool top, const Vec3d& radial) const;
    void setCap(bool top, const Bearing& bearing, Feature& feature) const;

    const Placement& placement_;
    double baseRadius_;
    double topRadius_;
    double halfHeight_;
};

class EllipsoidSolid final : public Solid {
public:
    EllipsoidSolid(const Ellipsoid& ellipsoid, const Placement& placement);

    [[nodiscard]] Vec3d support(const Vec3d& direction) const override;
    void findFeature(const Vec3d& direction, const Vec3d& point, Feature& feature) const override;

private:
    const Placement& placement_;
    Vec3d semiAxes_;
};

/// The axis between two spheres or capsules, in closed form.
ContactAxis axisBetweenCapsules(const CapsuleSolid& a, const CapsuleSolid& b);

}  // namespace nwphx
