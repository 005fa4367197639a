#pragma once

#include "world/world.hpp"

namespace nwphx {

/// Plans the flight of each awake body and finds all that it may touch in the step, waking what it meets.
/// See forEachTouch for the result.
void findContacts(World& world, float seconds);

}  // namespace nwphx
