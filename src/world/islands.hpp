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

inline IslandPlan& planAt(World& world, int awakeIndex) {
    return world.workspace.plans[world.workspace.planOf[awakeIndex]];
}

inline IslandPlan& planFor(World& world, const Touch& touch) {
    return planAt(world, std::max(touch.awakeA, touch.awakeB));
}

/// The plan of the island that a constraint between two bodies belongs to. One of them is moving.
inline IslandPlan& planFor(World& world, BodyId a, BodyId b) {
    return planAt(world, std::max(awakeIndexOf(world, a), awakeIndexOf(world, b)));
}

}  // namespace nwphx
