#pragma once

#include "world/body.hpp"

namespace nwphx {

/// The body's `omega`, in world axes, after gyroscopic torque alone has acted for `seconds`. Keeps its
/// energy.
Vec3 precessed(const Body& body, const Vec3& omega, float seconds);

}  // namespace nwphx
