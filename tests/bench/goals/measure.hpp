// What the goals measure with.
#pragma once

#include <algorithm>
#include <chrono>
#include <vector>

#include "engine.hpp"
#include "format.hpp"
#include "goals.hpp"

namespace nwphx::bench {

constexpr double megabyte = 1e6;

template <typename Work>
double millisecondsOf(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

// Gives the mean.
inline double timeSteps(Engine& engine, int steps) {
    const auto run = [&] {
        for (int i = 0; i < steps; ++i) engine.step();
    };
    return millisecondsOf(run) / steps;
}

// Of an odd number of values.
inline double median(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

inline Figure ratio(const char* what, double above, double below, const char* unit, Bound bound,
                    double goal) {
    return {what, above / below, bound, goal, format("%.4g over %.4g %s", above, below, unit)};
}

}  // namespace nwphx::bench
