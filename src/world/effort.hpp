// How many substeps an island needs.
#pragma once

#include "world/world.hpp"

namespace nwphx {

inline constexpr int leastSubsteps = 8;

/// `force` is what the patch has borne steadily.
Strain strainOf(const Body& a, const Body& b, const ContactPatch& patch, float force, float seconds);
Strain strainOf(const World& world, const JointLink& link);

/// Turns the effort that the island's bodies remember into the one for this step.
Effort chooseEffort(const IslandPlan& plan, int solverModel, float seconds);

}  // namespace nwphx
