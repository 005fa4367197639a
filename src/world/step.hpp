#pragma once

#include "world/world.hpp"

namespace nwphx {

/// Advances by `seconds`, which is positive. If memory runs out it throws, and the world stays usable.
void step(World& world, float seconds);

}  // namespace nwphx
