// The speed scenes. Their goals are in scripts/benchmark/race.py.
#pragma once

#include <vector>

#include "checks/checks.hpp"
#include "scenery/world.hpp"
#include "scenes/timing.hpp"

namespace nwphx::bench {

struct Outcome {
    Timing timing;
    Verdict verdict;
};

struct Scene {
    const char* name;
    Outcome (*run)(World& world, int steps);
    int steps;
    Settings settings{};
};

// nwphx's default damping and sleep, as a game would leave them.
constexpr Settings restful{.damping = 0.125F, .sleeps = true};

// Each file's scenes.
std::vector<Scene> pileScenes();
std::vector<Scene> jointScenes();
std::vector<Scene> levelScenes();
std::vector<Scene> gameScenes();
std::vector<Scene> queryScenes();

std::vector<Scene> allScenes();

}  // namespace nwphx::bench
