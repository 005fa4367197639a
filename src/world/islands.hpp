#pragma once

#include "world/world.hpp"

namespace nwphx {

/// Splits the awake bodies into islands by their contacts and joints, and lays those out in the solver's
/// problem, ordered by effort. Their ranges are left empty, at their starts, for `poseProblem` to fill.
void planIslands(World& world, float seconds);

/// The plan of the island that a constraint between two bodies belongs to. One of them is moving.
IslandPlan& planFor(World& world, BodyId a, BodyId b);

}  // namespace nwphx
