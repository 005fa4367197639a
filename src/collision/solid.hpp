// Convex shapes as the narrow phase sees them: placed in a common frame, and in double precision.
#pragma once

#include "base/pose.hpp"
#include "collision/feature.hpp"

namespace nwphx {

/// A shape's own frame within the common one.
class Placement {
public:
    Placement() = default;
    explicit Placement(const Pose& pose) : origin_(pose.position.cast<double>()), moved_(true) {
        // One Newton step is enough to bring a float quaternion to unit length in double.
        Eigen::Quaterniond rotation = pose.rotation.cast<double>();
        rotation.coeffs() *= 1.5 - 0.5 * rotation.squaredNorm();
        axes_ = rotation.toRotationMatrix();
    }

    [[nodiscard]] const Vec3d& origin() const { return origin_; }
    [[nodiscard]] const Mat3d& axes() const { return axes_; }
    [[nodiscard]] Vec3d axis(int index) const { return axes_.col(index); }
    [[nodiscard]] Vec3d turn(const Vec3d& v) const { return moved_ ? Vec3d(axes_ * v) : v; }
    [[nodiscard]] Vec3d unturn(const Vec3d& v) const { return moved_ ? Vec3d(axes_.transpose() * v) : v; }
    [[nodiscard]] Vec3d place(const Vec3d& point) const { return origin_ + turn(point); }
    [[nodiscard]] Vec3d unplace(const Vec3d& point) const { return unturn(point - origin_); }

private:
    Mat3d axes_ = Mat3d::Identity();
    Vec3d origin_ = Vec3d::Zero();
    bool moved_ = false;
};

/// A convex core and everything within `rounding` of it. All directions are unit vectors.
class Solid {
public:
    /// The point of the core that lies farthest along `direction`.
    [[nodiscard]] virtual Vec3d support(const Vec3d& direction) const = 0;

    /// The feature that faces `direction` best, of those that hold the surface point `point`.
    virtual void findFeature(const Vec3d& direction, const Vec3d& point, Feature& feature) const = 0;

    /// The point of the surface that lies farthest along `direction`.
    [[nodiscard]] Vec3d farthest(const Vec3d& direction) const {
        return support(direction) + rounding * direction;
    }

    [[nodiscard]] bool isBall() const { return smooth && rounding > 0; }

    Vec3d centre;         ///< a point of the core
    double rounding = 0;  ///< the radius of a sphere or capsule
    double size = 0;      ///< about the inner radius; infinite for a triangle
    double extent = 0;    ///< about the size of its coordinates, which sets their rounding error
    bool smooth = false;  ///< it touches anything at one point only

protected:
    Solid() = default;
    Solid(const Solid&) = default;
    Solid& operator=(const Solid&) = default;
    ~Solid() = default;
};

/// Lengths that are too small to matter between two solids.
struct Tolerances {
    Tolerances(const Solid& a, const Solid& b)
        : size(std::min(a.size, b.size)),
          noise(2e-6 * size + 1e-7 * (a.extent + b.extent)),
          convergence(1e-10 * size + 1e-13 * (a.extent + b.extent)),
          merge(1e-3 * size + noise) {}

    /// How much less than `separation` still counts as just as good.
    [[nodiscard]] double tie(double separation) const {
        return noise + std::min(0.02 * std::abs(separation), 1e-4 * size);
    }

    double size;         ///< of the smaller solid
    double noise;        ///< what rounding the shapes and poses to float can do
    double convergence;  ///< of a distance; a normal on a round surface is as good as its square root
    double merge;        ///< between points that count as one
};

/// How two solids, A and B, lie along the axis of greatest distance or least overlap.
struct ContactAxis {
    Vec3d normal;       ///< unit, from B toward A
    double separation;  ///< negative in overlap
    Vec3d pointOnA;     ///< the nearest or deepest

    [[nodiscard]] Vec3d pointOnB() const { return pointOnA - separation * normal; }

    /// The same axis, seen with A and B swapped.
    [[nodiscard]] ContactAxis swapped() const { return {-normal, separation, pointOnB()}; }

    /// From the axis between the cores, that between the surfaces.
    [[nodiscard]] ContactAxis rounded(const Solid& a, const Solid& b) const {
        return {normal, separation - a.rounding - b.rounding, pointOnA - a.rounding * normal};
    }
};

}  // namespace nwphx
