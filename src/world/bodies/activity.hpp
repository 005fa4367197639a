// Moves bodies between the activities, and keeps the lists of awake and dirty bodies. None of it allocates.
#pragma once

#include <span>

#include "world/state/world.hpp"

namespace nwphx {

/// Wakes the body's sleeping island, unless its sleep is forced. Accepts None and static bodies.
void wake(World& world, BodyId id);

/// The body is pushed or hit: wakes it even from a forced sleep.
void forceAwake(World& world, BodyId id);

/// Gives a body another activity, and keeps the awake list true to that and to its motion type.
void setActivity(World& world, BodyId id, Activity activity);

/// The same, with its children.
void setFamilyActivity(World& world, BodyId id, Activity activity);

/// The bodies sleep until any of them is woken.
void fallAsleep(World& world, std::span<const BodyId> island);

/// Has the next step update the body's pairs and manifolds, even if it is not awake.
void markDirty(World& world, BodyId id);
void unmarkDirty(World& world, BodyId id);

}  // namespace nwphx
