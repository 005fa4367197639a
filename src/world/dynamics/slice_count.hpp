// Chooses each island's slices: 1, or a power of two that it can afford.
#pragma once

#include "world/dynamics/problem_builder.hpp"

namespace nwphx {

/// Before the solver, from the predicted motion.
void planSlices(const World& world, FoundContacts contacts, Islands& islands, float seconds);

/// After it: adds the islands that have moved where collision had not looked, which must be solved again, and
/// the islands that any of them may meet.
void reviseSlices(const World& world, const StepProblem& solved, Islands& islands);

}  // namespace nwphx
