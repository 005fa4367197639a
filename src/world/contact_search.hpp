#pragma once

#include "world/world.hpp"

namespace nwphx {

/// Plans the flight of each awake body and finds all that it may touch in the step, waking what it meets.
/// Leaves the contacts that have patches in `Workspace::touching`.
void findContacts(World& world, float seconds);

}  // namespace nwphx
