#include "goals.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <stdexcept>

#include "blitz_host.hpp"
#include "commands.hpp"
#include "format.hpp"
#include "heap.hpp"
#include "nwphx_engine.hpp"
#include "scenery.hpp"

namespace nwphx::bench {
namespace {

using enum Bound;
using Figures = std::vector<Figure>;

constexpr double megabyte = 1e6;

template <typename Work>
double millisecondsOf(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

double timeSteps(Engine& engine, int steps) {
    const auto run = [&] {
        for (int i = 0; i < steps; ++i) engine.step(1.0F / 60);
    };
    return millisecondsOf(run) / steps;
}

Figure ratio(const char* what, double above, double below, const char* unit, Bound bound, double goal) {
    return {what, above / below, bound, goal, format("%.4g over %.4g %s", above, below, unit)};
}

struct PileCost {
    double milliseconds;  // a step
    double megabytes;
};

PileCost pileCost(const NwphxSetup& setup, Pile pile, int steps) {
    const double before = heapBytes();
    const auto engine = makeNwphxEngine(setup);
    addPile(*engine, pile);
    const double milliseconds = timeSteps(*engine, steps);
    return {milliseconds, (heapBytes() - before) / megabyte};
}

Figures materials(const Trial& trial) {
    const PileCost plain = pileCost({.simd = trial.simd}, {}, trial.steps);
    const PileCost bouncy = pileCost({.simd = trial.simd, .defaultMaterials = true}, {}, trial.steps);
    return {ratio("Pile: time at the default materials over no bounce", bouncy.milliseconds,
                  plain.milliseconds, "ms", AtMost, 1.3)};
}

Figures threads(const Trial& trial) {
    const auto time = [&](const char* count, Pile pile, int steps) {
        return pileCost({.simd = trial.simd, .threads = count}, pile, steps).milliseconds;
    };
    constexpr Pile small{2, 2, 5};
    constexpr double noise = 0.05;
    return {ratio("Pile: time on one thread over two", time("1", {}, trial.steps), time("2", {}, trial.steps),
                  "ms", AtLeast, 1.7),
            ratio("20 bodies: time with threads on auto over one", time("auto", small, 20 * trial.steps),
                  time("1", small, 20 * trial.steps), "ms", AtMost, 1 + noise)};
}

// Cubes that stand apart on the ground.
std::vector<int> addField(Engine& engine, int side) {
    addGround(engine);
    std::vector<int> bodies;
    for (int i = 0; i < side * side; ++i) {
        const Point at{centred(i % side, side, 1.5F), 0.5F, centred(i / side, side, 1.5F)};
        bodies.push_back(engine.addBody(Box{{1, 1, 1}}, 1, at, {}));
    }
    return bodies;
}

Figures sleepers(const Trial& trial) {
    const auto engine = makeNwphxEngine({.simd = trial.simd});
    const std::vector<int> bodies = addField(*engine, 100);
    const auto blitz = imitateBlitz(bodies);
    timeSteps(*engine, 2);  // the first steps find the contacts
    const double awake = timeSteps(*engine, trial.steps);

    for (const int body : bodies) phBodySetAutoSleep(body, 1);
    timeSteps(*engine, 60);
    if (!std::all_of(bodies.begin(), bodies.end(), [](int body) { return phBodyGetSleep(body) == 1; })) {
        throw std::runtime_error("the resting cubes did not all fall asleep");
    }
    return {ratio("10,000 bound bodies: time asleep over awake", timeSteps(*engine, trial.steps), awake, "ms",
                  AtMost, 0.02)};
}

Figures getter(const Trial& trial) {
    const auto engine = makeNwphxEngine({.simd = trial.simd});
    const std::vector<int> bodies = addField(*engine, 32);
    const auto blitz = imitateBlitz(bodies);
    const int rounds = 20 * trial.steps;
    const double milliseconds = millisecondsOf([&] {
        for (int round = 0; round < rounds; ++round) {
            for (const int body : bodies) phBodyGetX(body);
        }
    });
    throwOnError();
    return {{"phBodyGetX, in ns", 1e6 * milliseconds / rounds / bodies.size(), AtMost, 25}};
}

// The larger pile is as deep, over ten times the floor.
Figures manyBodies(const Trial& trial) {
    const PileCost few = pileCost({.simd = trial.simd}, {}, trial.steps);
    const PileCost many = pileCost({.simd = trial.simd}, {.columns = 50, .rows = 20}, trial.steps);
    return {{"Pile: memory, in MB", few.megabytes, AtMost, 16},
            ratio("20,000 bodies: time over 2,000", many.milliseconds, few.milliseconds, "ms", AtMost, 13),
            ratio("20,000 bodies: memory over 2,000", many.megabytes, few.megabytes, "MB", AtMost, 11)};
}

struct LevelCost {
    double buildSeconds;
    double megabytes;  // of the level alone
    double bytesPerTriangle;
    double milliseconds;  // a step of the mesh scene's bodies on it
};

LevelCost levelCost(const Trial& trial, int cells) {
    const std::vector<Triangle> triangles = bowl(cells);
    const auto engine = makeNwphxEngine({.simd = trial.simd});
    const double before = heapBytes();
    const double buildSeconds = millisecondsOf([&] { engine->addLevel(triangles); }) / 1000;
    const double bytes = heapBytes() - before;
    addBowlBodies(*engine);
    return {buildSeconds, bytes / megabyte, bytes / triangles.size(), timeSteps(*engine, trial.steps)};
}

// The same bowl, cut finer: each body lies on ten times the triangles.
Figures manyTriangles(const Trial& trial) {
    const LevelCost few = levelCost(trial, 224);   // 100,352 triangles
    const LevelCost many = levelCost(trial, 708);  // 1,002,528
    return {
        {"A million triangles: bytes for each", many.bytesPerTriangle, AtMost, 80},
        {"A million triangles: seconds to build", many.buildSeconds, AtMost, 2},
        ratio("A million triangles: build time over 100,000", many.buildSeconds, few.buildSeconds, "s",
              AtMost, 13),
        ratio("A million triangles: step time over 100,000", many.milliseconds, few.milliseconds, "ms",
              AtMost, 13),
        ratio("A million triangles: memory over 100,000", many.megabytes, few.megabytes, "MB", AtMost, 11)};
}

Figures settledAllocations(const Trial& trial) {
    const auto engine = makeNwphxEngine({.simd = trial.simd});
    const std::size_t atStart = allocationCount();
    addPile(*engine, {});
    timeSteps(*engine, trial.steps);
    const std::size_t whenSettled = allocationCount();
    if (whenSettled == atStart) throw std::runtime_error("the library's allocations cannot be counted here");

    const int steps = 1 + trial.steps / 10;
    timeSteps(*engine, steps);
    const std::size_t count = allocationCount() - whenSettled;
    return {{"Settled pile: allocations", static_cast<double>(count), AtMost, 0,
             format("in %d steps, after %d before", steps, static_cast<int>(whenSettled - atStart))}};
}

}  // namespace

std::span<const Goal> goals() {
    static constexpr std::array all{Goal{"materials", materials},
                                    Goal{"threads", threads},
                                    Goal{"sleep", sleepers},
                                    Goal{"getter", getter},
                                    Goal{"bodies", manyBodies},
                                    Goal{"triangles", manyTriangles},
                                    Goal{"allocations", settledAllocations}};
    return all;
}

}  // namespace nwphx::bench
