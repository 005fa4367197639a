#pragma once

#include <span>

#include "world/debug/debug_draw.hpp"
#include "world/state/world.hpp"

namespace nwphx {

/// The solids in the order given, then levels and terrains from the centre outward, then the floor.
void drawShapes(const World& world, std::span<const BodyId> bodies, DebugDraw& draw);

}  // namespace nwphx
