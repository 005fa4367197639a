#pragma once

#include "world/world.hpp"

namespace nwphx {

/// Fills the planned islands with the solver's bodies and constraints.
void poseProblem(World& world, float seconds);

/// A body's place in the problem; the still body's where it does not move.
inline int slotOf(const World& world, BodyId id) {
    if (id == BodyId::None || !world.bodies[id].isMoving()) return stillBody;
    return world.workspace.slotOf[world.bodies[id].awakeIndex];
}

}  // namespace nwphx
