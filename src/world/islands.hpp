#pragma once

#include "world/world.hpp"

namespace nwphx {

/// Splits the awake bodies into islands by their contacts and joints, and lays those out in the solver's
/// problem, ordered by effort. Their ranges are left empty, at their starts, for `poseProblem` to fill.
void planIslands(World& world, float seconds);

/// -1 for what does not move.
inline int awakeIndexOf(const World& world, BodyId id) {
    return id == BodyId::None ? -1 : world.bodies[id].awakeIndex;
}

/// The plan of the island that a constraint between two bodies belongs to. One of them is moving.
inline IslandPlan& planFor(World& world, BodyId a, BodyId b) {
    const int index = std::max(awakeIndexOf(world, a), awakeIndexOf(world, b));
    return world.workspace.plans[world.workspace.planOf[index]];
}

}  // namespace nwphx
