// Support mappings of round shapes.
#pragma once

#include "collision/convex/support_shape.hpp"
#include "shapes/convex.hpp"

namespace nwphx {

/// The closest points of two cores.
struct NearestPair {
    Vec3d onFirst;
    Vec3d onSecond;
};

/// The points `centre + t half`, for t from -1 to 1.
struct Segment {
    Vec3d centre;
    Vec3d half;
};

NearestPair nearestBetween(const Segment& a, const Segment& b);

/// A capsule, or a sphere as a capsule of no length.
class CapsuleSupport final : public SupportShape {
public:
    CapsuleSupport(const Capsule& capsule, const Placement& placement)
        : half_(placement.axis(1) * capsule.halfLength) {
        centre = placement.origin();
        convexRadius = innerRadius = capsule.radius;
        magnitude = centre.lpNorm<1>() + capsule.radius + capsule.halfLength;
        strictlyConvex = capsule.halfLength == 0;
    }

    [[nodiscard]] Vec3d support(const Vec3d& direction) const override {
        return centre + std::copysign(1.0, half_.dot(direction)) * half_;
    }
    void findFeature(const Vec3d& direction, const Vec3d& point, SupportFeature& feature) const override;

    [[nodiscard]] Segment core() const { return {centre, half_}; }

private:
    Vec3d half_;
};

struct PlacedCylinder {
    Vec3d centre;
    Vec3d axis;  ///< unit
    double radius;
    double halfHeight;
};

/// A cylinder, or a cone as a cylinder whose top has shrunk to a point.
class FrustumSupport final : public SupportShape {
public:
    FrustumSupport(double baseRadius, double topRadius, double halfHeight, const Placement& placement);

    [[nodiscard]] Vec3d support(const Vec3d& direction) const override;
    void findFeature(const Vec3d& direction, const Vec3d& point, SupportFeature& feature) const override;

    [[nodiscard]] bool isCylinder() const { return baseRadius_ == topRadius_; }
    [[nodiscard]] PlacedCylinder cylinder() const {
        return {centre, placement_.axis(1), baseRadius_, halfHeight_};
    }

private:
    /// A direction, split into its parts along the axis and across it.
    struct Bearing {
        double along;
        double across;
        Vec3d radial;  ///< unit
    };

    [[nodiscard]] Bearing bearingOf(const Vec3d& direction) const;
    [[nodiscard]] bool topIsFarther(const Bearing& bearing) const;
    [[nodiscard]] Vec3d capEdgePoint(bool top, const Vec3d& radial) const;
    void setCap(bool top, const Bearing& bearing, SupportFeature& feature) const;

    const Placement& placement_;
    double baseRadius_;
    double topRadius_;
    double halfHeight_;
};

class EllipsoidSupport final : public SupportShape {
public:
    EllipsoidSupport(const Ellipsoid& ellipsoid, const Placement& placement);

    [[nodiscard]] Vec3d support(const Vec3d& direction) const override;
    void findFeature(const Vec3d& direction, const Vec3d& point, SupportFeature& feature) const override;

private:
    const Placement& placement_;
    Vec3d semiAxes_;
};

/// The axis between two spheres or capsules, in closed form.
ContactAxis axisBetweenCapsules(const CapsuleSupport& a, const CapsuleSupport& b);

}  // namespace nwphx
