#pragma once

#include "world/dynamics/problem_builder.hpp"

namespace nwphx {

/// Continuous collision by motion clamping. Speculative contacts cover the predicted motion; where the solver
/// sends a body another way, this cuts its delta position at the first static thing there, or at any body if
/// it is in continuous mode. It keeps its velocity, and bounces in the next step.
void clampMotion(const World& world, StepProblem& solved, TaskPool& tasks);

}  // namespace nwphx
