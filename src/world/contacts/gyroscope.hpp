#pragma once

#include "world/state/body.hpp"

namespace nwphx {

/// The body's `omega`, in world axes, after gyroscopic torque alone has acted for `seconds`. Keeps its
/// energy.
Vec3 precessed(const Body& body, const Vec3& omega, float seconds);

/// After an impact a body has rotated about another axis than it now spins about, which changes its moment
/// about that. Scales its omega to the energy that it had at the rotation `before`.
void keepEnergyOfSpin(Body& body, const Quat& before);

}  // namespace nwphx
