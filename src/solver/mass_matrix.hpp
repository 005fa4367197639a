#pragma once

#include "solver/problem.hpp"

namespace nwphx {

/// A body's mass matrix M, at some rotation from its pose at the start of the step.
class MassMatrix {
public:
    MassMatrix(const SolverBody& body, const Quat& rotation) : mass_(1 / double{body.inverseMass}) {
        const Mat3d axes = rotation.toRotationMatrix().cast<double>();
        const Mat3d inverse = axes * body.inverseInertia.cast<double>() * axes.transpose();
        // An axis that is locked has no spin, so any finite moment will do for it.
        inverseInertia_ = inverse + Mat3d::Identity() * (1e-6 * inverse.trace() + 1e-60);
        inertia_ = inverseInertia_.inverse();
    }

    /// a . M b
    [[nodiscard]] double product(const Twist& a, const Twist& b) const {
        return mass_ * a.linear.cast<double>().dot(b.linear.cast<double>()) +
               a.angular.cast<double>().dot(inertia_ * b.angular.cast<double>());
    }

    /// The spin that has the angular momentum which `spin` has with `other`.
    [[nodiscard]] Vec3 spinLike(const Vec3& spin, const MassMatrix& other) const {
        return (inverseInertia_ * (other.inertia_ * spin.cast<double>())).cast<float>();
    }

private:
    double mass_;
    Mat3d inverseInertia_;
    Mat3d inertia_;
};

/// a . M b, roughly: with the body's inertia taken as the same about every axis.
inline double massProduct(const SolverBody& body, const Twist& a, const Twist& b) {
    if (body.inverseMass == 0) return 0;
    return (double{a.linear.dot(b.linear)} + double{body.meanInertiaOverMass} * a.angular.dot(b.angular)) /
           body.inverseMass;
}

}  // namespace nwphx
