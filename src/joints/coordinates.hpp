// Joint coordinates: the ways in which frame A can differ from frame B. A joint's main axis is its frames' X.
#pragma once

#include "solver/joint_state.hpp"

namespace nwphx {

/// A distance or an angle of A relative to B, with the Jacobian of its rate.
struct JointCoordinate {
    Jacobian jacobian;
    float value;
};

/// A frame whose X is the unit vector `axis`.
Quat frameAlong(const Vec3& axis);

/// The same, whose Y is the unit vector `across`, at right angles to it.
Quat frameAlong(const Vec3& axis, const Vec3& across);

/// How far anchor A lies from anchor B along a unit `direction` of frame B.
/// C = d . n, J = [n, rA x n, -n, -(rB + d) x n], with d the separation and n the direction in world axes.
JointCoordinate travelOf(const JointPose& pose, const Vec3& direction = Vec3::UnitX());

// Swing-twist decomposition: a rotation is a twist about X, and then a swing of X by the shortest way.

/// From -pi to pi.
JointCoordinate twistOf(const Quat& a, const Quat& b);

/// The angle between the X axes.
JointCoordinate coneOf(const Quat& a, const Quat& b);

/// The swing as a rotation vector, along B's Y and Z.
std::array<JointCoordinate, 2> swingOf(const Quat& a, const Quat& b);

/// The whole rotation as a rotation vector, along B's axes.
std::array<JointCoordinate, 3> rotationOf(const Quat& a, const Quat& b);

}  // namespace nwphx
