// A lock on turning is part of the inverse inertia. The kernels have one inverse mass for all directions, so
// a lock on moving is a hidden joint.
#pragma once

#include "world/world.hpp"

namespace nwphx {

void lockAxes(World& world, BodyId id, const AxisLocks& locks);

/// For a body with locks on moving: holds it where it is now.
void anchorLocks(World& world, BodyId id);

}  // namespace nwphx
