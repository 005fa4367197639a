// Convex shapes as the narrow phase sees them: support mappings in a common frame, in double precision.
#pragma once

#include <cassert>

#include "base/pose.hpp"
#include "collision/convex/feature.hpp"
#include "collision/tuning.hpp"
#include "shapes/unit_check.hpp"

namespace nwphx {

/// A shape's own frame within the common one.
class Placement {
public:
    Placement() = default;
    explicit Placement(const Pose& pose) : origin_(pose.position.cast<double>()), moved_(true) {
        assert(isUnitOrNonFinite(pose.rotation.coeffs()));
        axes_ = renormalised(pose.rotation.cast<double>()).toRotationMatrix();
    }

    [[nodiscard]] const Vec3d& origin() const { return origin_; }
    [[nodiscard]] const Mat3d& axes() const { return axes_; }
    [[nodiscard]] Vec3d axis(int index) const { return axes_.col(index); }
    [[nodiscard]] Vec3d rotate(const Vec3d& v) const { return moved_ ? Vec3d(axes_ * v) : v; }
    [[nodiscard]] Vec3d unrotate(const Vec3d& v) const { return moved_ ? Vec3d(axes_.transpose() * v) : v; }
    [[nodiscard]] Vec3d transform(const Vec3d& point) const { return origin_ + rotate(point); }
    [[nodiscard]] Vec3d untransform(const Vec3d& point) const { return unrotate(point - origin_); }

private:
    Mat3d axes_ = Mat3d::Identity();
    Vec3d origin_ = Vec3d::Zero();
    bool moved_ = false;
};

/// A support mapping: a convex core, inflated by `convexRadius`. All directions are unit vectors.
class SupportShape {
public:
    /// The point of the core that lies farthest along `direction`.
    [[nodiscard]] virtual Vec3d support(const Vec3d& direction) const = 0;

    /// The supporting feature: the one that faces `direction` best, of those that hold the surface point
    /// `point`.
    virtual void findFeature(const Vec3d& direction, const Vec3d& point, SupportFeature& feature) const = 0;

    /// Finds a further flat face that looks about along `direction` and has a corner at most `margin` over
    /// `plane`, other than `best`. `cursor` starts at 0, and is for the next call. False if none is left.
    virtual bool findNextFace(const Vec3d& /*direction*/, const SupportFeature& /*best*/,
                              const FacePlane& /*plane*/, double /*margin*/, std::size_t& /*cursor*/,
                              SupportFeature& /*feature*/) const {
        return false;
    }

    /// The point of the surface that lies farthest along `direction`.
    [[nodiscard]] Vec3d farthest(const Vec3d& direction) const {
        return support(direction) + convexRadius * direction;
    }

    [[nodiscard]] bool isSphere() const { return strictlyConvex && convexRadius > 0; }

    Vec3d centre;                 ///< a point of the core
    double convexRadius = 0;      ///< the radius of a sphere or capsule
    double innerRadius = 0;       ///< or near it; infinite for a triangle
    double magnitude = 0;         ///< about the size of its coordinates, which sets their rounding error
    bool strictlyConvex = false;  ///< so any contact with it is a single point

protected:
    SupportShape() = default;
    SupportShape(const SupportShape&) = default;
    SupportShape& operator=(const SupportShape&) = default;
    ~SupportShape() = default;
};

/// Lengths that are too small to matter between two shapes.
struct Tolerances {
    Tolerances(const SupportShape& a, const SupportShape& b)
        : Tolerances(std::min(a.innerRadius, b.innerRadius), a.magnitude + b.magnitude) {}

    Tolerances(double innerRadius, double magnitude)
        : size(innerRadius),
          noise(tuning::contactNoiseSizeRatio * size + tuning::contactNoiseMagnitudeRatio * magnitude),
          convergence(tuning::gjkToleranceSizeRatio * size + tuning::gjkToleranceMagnitudeRatio * magnitude),
          weld(tuning::contactWeldSizeRatio * size + noise) {}

    /// The axis bias: how much less than `separation` still counts as just as good.
    [[nodiscard]] double tie(double separation) const {
        return noise + std::min(tuning::axisTieSeparationRatio * std::abs(separation),
                                tuning::axisTieSizeRatio * size);
    }

    double size;         ///< the smaller inner radius
    double noise;        ///< what rounding the shapes and poses to float can do
    double convergence;  ///< of a distance; a normal on a round surface is as good as its square root
    double weld;         ///< between points that count as one
};

/// The separating axis of two shapes, A and B, or in overlap the axis of minimum penetration.
struct ContactAxis {
    Vec3d normal;       ///< unit, from B toward A
    double separation;  ///< negative in overlap
    Vec3d pointOnA;     ///< the witness point: the closest or deepest

    [[nodiscard]] Vec3d pointOnB() const { return pointOnA - separation * normal; }

    /// The same axis, seen with A and B swapped.
    [[nodiscard]] ContactAxis swapped() const { return {-normal, separation, pointOnB()}; }

    /// From the axis between the cores, that between the surfaces.
    [[nodiscard]] ContactAxis inflated(const SupportShape& a, const SupportShape& b) const {
        return {normal, separation - a.convexRadius - b.convexRadius, pointOnA - a.convexRadius * normal};
    }
};

}  // namespace nwphx
