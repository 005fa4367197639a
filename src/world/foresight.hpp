#pragma once

#include "world/world.hpp"

namespace nwphx {

/// Wakes the sleepers of a contact, and the frozen body that it hits. Lists in `Workspace::jolted` a body
/// that it is about to send far off its planned path.
void foresee(World& world, const Contact& contact);

/// Wakes what is joined to an awake body; what is frozen, only if the body moves.
void wakeJoined(World& world, BodyId id);

}  // namespace nwphx
