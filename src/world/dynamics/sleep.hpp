#pragma once

#include "world/dynamics/problem_builder.hpp"

namespace nwphx {

/// Advances each body's sleep timer, and puts islands to sleep whose bodies have all settled.
void updateSleep(World& world, StepProblem& solved, TaskPool& tasks);

}  // namespace nwphx
