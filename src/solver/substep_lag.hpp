#pragma once

#include "solver/problem.hpp"

namespace nwphx {

/// A game expects x += v * H with the velocity at the end of the step H. N substeps move a body that gains dv
/// less than that, by dv * H * (N - 1) / 2N, and a spring that the game makes from forces would gain energy.
/// So add it, as far as the forces can explain dv. Gravity alone needs none: it does not change between
/// steps.
void compensateSubstepLag(std::span<SolverBody> bodies, std::span<const Twist> startVelocities, int substeps,
                          float seconds);

}  // namespace nwphx
