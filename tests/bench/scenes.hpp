// The speed scenes. Each checks its outcome, so that a collapse cannot count as fast.
#pragma once

#include <span>
#include <string>

#include "engine.hpp"

namespace nwphx::bench {

struct Outcome {
    double milliseconds;  // of processor time
    bool passed;
    std::string quality;
};

struct Scene {
    const char* name;
    const char* unit;  // what the time is for
    Outcome (*run)(Engine& engine, int steps);
};

std::span<const Scene> scenes();

}  // namespace nwphx::bench
