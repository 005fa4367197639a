#pragma once

#include "world/world.hpp"

namespace nwphx {

/// Takes a body and those that it carries out of the simulation and the trees, or puts them back. Their
/// joints are idle meanwhile.
void setEnabled(World& world, BodyId id, bool enabled);

}  // namespace nwphx
