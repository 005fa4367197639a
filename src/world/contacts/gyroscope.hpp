#pragma once

#include "world/state/body.hpp"

namespace nwphx {

/// The body's `omega`, in world axes, after gyroscopic torque alone has acted for `seconds`. Keeps its
/// energy.
Vec3 precessed(const Body& body, const Vec3& omega, float seconds);

/// For a body in free flight, whose `omega` has precessed and which is about to rotate by `rotation`.
/// Corrects both, so that its angular momentum keeps its direction too.
void keepAngularMomentum(const Body& body, Quat& rotation, Vec3& omega);

/// After an impact a body has rotated about another axis than it now spins about, which changes its moment
/// about that. Scales its omega to the energy that it had at the rotation `before`.
void keepEnergyOfSpin(Body& body, const Quat& before);

}  // namespace nwphx
