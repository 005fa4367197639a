// How many substeps an island needs.
#pragma once

#include "world/world.hpp"

namespace nwphx {

inline constexpr int leastSubsteps = 8;

/// A constraint's load over the mass and the size of what it holds, in 1/s^2. Its give, as a share of that
/// size, is about the strain times the square of the substep.
float strainOf(const Body& a, const Body& b, float force, float closingRate);
float strainOf(const World& world, const JointLink& link);

/// Turns the effort that the island's bodies remember into the one for this step.
Effort chooseEffort(const IslandPlan& plan, int solverModel, float seconds);

}  // namespace nwphx
