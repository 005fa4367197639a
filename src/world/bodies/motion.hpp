// Placing bodies and setting them moving. Arguments are finite.
#pragma once

#include "world/state/world.hpp"

namespace nwphx {

/// A teleport for a dynamic body. A static one displaces what it meets in the next step, and a kinematic one
/// travels there.
void placeBody(World& world, BodyId id, const WorldPose& pose);
/// Puts any body there at once, and displaces nothing.
void teleportBody(World& world, BodyId id, const WorldPose& pose);

/// A static body becomes a conveyor, and a kinematic one coasts.
void setVelocity(World& world, BodyId id, const Vec3& velocity);
void setOmega(World& world, BodyId id, const Vec3& omega);

/// Switched off, a body with mass keeps its velocity.
void setKinematic(World& world, BodyId id, bool kinematic);

}  // namespace nwphx
