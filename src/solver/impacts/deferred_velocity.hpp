#pragma once

#include "solver/problem.hpp"

namespace nwphx {

/// After the substeps: gives an island's bodies the velocity that impacts added too late to move them, as far
/// as that adds no energy. `lostEnergy` is what those impacts took.
void restoreDeferredVelocities(std::span<SolverBody> bodies, std::span<const Twist> startVelocities,
                               double lostEnergy);

}  // namespace nwphx
