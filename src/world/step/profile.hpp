#pragma once

#include <array>
#include <cstdint>

#include "base/stopwatch.hpp"

namespace nwphx {

enum class Stage : std::uint8_t {
    Prepare,
    Predict,
    BroadPhase,
    NarrowPhase,
    Islands,
    Problem,
    Impacts,
    Substeps,
    Correction,
    Continuous,
    Slices,
    Commit,
    Observe,
    Sleep,
};

inline constexpr std::array stageNames{"prepare", "predict", "broad",    "narrow",     "islands",
                                       "problem", "impacts", "substeps", "correction", "continuous",
                                       "slices",  "commit",  "observe",  "sleep"};

/// The time that a step has spent in each stage.
struct Profile {
    std::array<Ticks, stageNames.size()> ticks{};

    void add(Stage stage, Ticks spent) { ticks[static_cast<std::size_t>(stage)] += spent; }
};

}  // namespace nwphx
