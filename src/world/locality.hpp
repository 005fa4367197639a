#pragma once

#include "world/world.hpp"

namespace nwphx {

/// Now and then, sorts a crowd's awake bodies along its length, and its contacts in memory likewise. What is
/// near in space is then near in the cache, and each thread keeps to its own part of the crowd through a
/// whole step.
void keepNeighboursTogether(World& world);

}  // namespace nwphx
