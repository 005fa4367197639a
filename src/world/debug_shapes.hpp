#pragma once

#include <span>

#include "world/debug_sketch.hpp"
#include "world/world.hpp"

namespace nwphx {

/// The solids in the order given, then levels and terrains from the centre outward, then the floor.
void sketchShapes(const World& world, std::span<const BodyId> bodies, DebugSketch& sketch);

}  // namespace nwphx
