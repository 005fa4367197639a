#pragma once

#include "world/state/world.hpp"

namespace nwphx {

/// The first invariant that the world breaks, or null. It holds between any two commands, even after one that
/// ran out of memory. For tests: it visits everything.
const char* validate(const World& world);

}  // namespace nwphx
