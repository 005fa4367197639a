// Moves bodies between being awake, asleep, frozen and outside. None of it allocates.
#pragma once

#include <span>

#include "world/world.hpp"

namespace nwphx {

/// Something has changed that could move the body. Wakes it, with those that fell asleep with it, unless the
/// game froze it. Accepts None and static bodies.
void wake(World& world, BodyId id);

/// The body is pushed or hit: wakes it even if it is frozen.
void rouse(World& world, BodyId id);

/// Wakes what touches the body or is joined to it.
void wakeNeighbours(World& world, BodyId id);

/// Gives a body another activity, and keeps the list of awake bodies true to that and to its mass.
void setActivity(World& world, BodyId id, Activity activity);

/// The same, with the bodies that it carries.
void setFamilyActivity(World& world, BodyId id, Activity activity);

/// The bodies sleep until any of them is woken.
void fallAsleep(World& world, std::span<const BodyId> island);

/// Stops a dynamic body that is wholly outside the world's box, and resumes one that no longer is.
void checkWorldBox(World& world, BodyId id);

/// Has the next step look at the body's surroundings, even if it is not awake.
void markPlaced(World& world, BodyId id);
void unmarkPlaced(World& world, BodyId id);

}  // namespace nwphx
