// A lock on rotation is part of the inverse inertia. The kernels have one inverse mass for all directions, so
// a lock on translation is a hidden joint.
#pragma once

#include "world/state/world.hpp"

namespace nwphx {

void lockAxes(World& world, BodyId id, const AxisLocks& locks);

/// For a body with locks on translation: holds it where it is now.
void anchorLocks(World& world, BodyId id);

}  // namespace nwphx
