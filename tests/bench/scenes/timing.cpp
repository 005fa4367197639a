#include "scenes/timing.hpp"

#include "cpu_time.hpp"

namespace nwphx::bench {

Timing timeWork(int steps, const StepWork& work, const StepWork& before, const StepWork& after) {
    Timing timing;
    for (int step = 0; step < steps; ++step) {
        if (before) before(step);
        const double start = cpuMilliseconds();
        work(step);
        const double time = cpuMilliseconds() - start;
        if (after) after(step);

        timing.mean += time / steps;
        if (step <= 1 || time > timing.worst) timing.worst = time;
    }
    return timing;
}

Timing simulate(Engine& engine, int steps, const StepWork& play, const StepWork& watch) {
    const auto work = [&](int step) {
        if (play) play(step);
        engine.step();
    };
    const auto after = [&](int step) {
        engine.recordStages();
        if (watch) watch(step);
    };
    engine.finishLoading();
    return timeWork(steps, work, {}, after);
}

}  // namespace nwphx::bench
