// The ways in which one frame of a joint can differ from the other. A joint's main axis is its frames' X.
#pragma once

#include "solver/joint_rows.hpp"

namespace nwphx {

/// A distance or an angle of A relative to B, with the axis that gives its rate.
struct Measure {
    RowAxis axis;
    float value;
};

/// A frame whose X is the unit vector `axis`.
Quat frameAlong(const Vec3& axis);

/// The same, whose Y is the unit vector `across`, at right angles to it.
Quat frameAlong(const Vec3& axis, const Vec3& across);

/// How far anchor A lies from anchor B along a unit `direction` of frame B.
Measure travelOf(const JointPose& pose, const Vec3& direction = Vec3::UnitX());

// A rotation is a twist about X, and then a swing of X by the shortest way.

/// From -pi to pi.
Measure twistOf(const Quat& a, const Quat& b);

/// The angle between the X axes.
Measure coneOf(const Quat& a, const Quat& b);

/// The swing as a rotation vector, along B's Y and Z.
std::array<Measure, 2> swingOf(const Quat& a, const Quat& b);

/// The whole rotation as a rotation vector, along B's axes.
std::array<Measure, 3> rotationOf(const Quat& a, const Quat& b);

}  // namespace nwphx
