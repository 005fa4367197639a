#pragma once

#include "world/state/world.hpp"

namespace nwphx {

/// Takes a body and its children out of the simulation and the trees, or puts them back. Their
/// joints are idle meanwhile.
void setEnabled(World& world, BodyId id, bool enabled);

}  // namespace nwphx
