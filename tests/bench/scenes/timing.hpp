#pragma once

#include <functional>

#include "engine.hpp"

namespace nwphx::bench {

// In milliseconds of processor time.
struct Timing {
    double mean = 0;
    double worst = 0;  // leaves out the first step, which finds every contact, unless there is no other
};

// Takes the step's number, from 0.
using StepWork = std::function<void(int step)>;

// Times `work` for each step. What `before` and `after` do is not timed.
Timing timeWork(int steps, const StepWork& work, const StepWork& before = {}, const StepWork& after = {});

// Times the engine's steps, each with what the game does before it. What `watch` does after it is not timed.
Timing simulate(Engine& engine, int steps, const StepWork& play = {}, const StepWork& watch = {});

}  // namespace nwphx::bench
