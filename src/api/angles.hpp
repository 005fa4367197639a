// Blitz3D's angles, in degrees. With column vectors, R = Ry(-yaw) Rx(pitch) Rz(roll).
#pragma once

#include "base/math.hpp"

namespace nwphx {

/// Any finite angles.
Quat rotationFromAngles(float pitch, float yaw, float roll);

/// -90 to 90. At those two, where only the sum or the difference of yaw and roll matters, roll is 0.
float pitchOf(const Quat& rotation);

/// -180 to 180.
float yawOf(const Quat& rotation);
float rollOf(const Quat& rotation);

}  // namespace nwphx
