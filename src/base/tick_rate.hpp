#pragma once

#include <chrono>

#include "base/stopwatch.hpp"

namespace nwphx {

/// Calibrates ticks against the system's clock over its own lifetime, so that timing a stage costs no call.
class TickRate {
public:
    [[nodiscard]] double secondsPerTick() const {
        const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start_;
        const Ticks ticks = Stopwatch(stopwatch_).lap();
        return ticks > 0 ? seconds.count() / static_cast<double>(ticks) : 0;
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    Stopwatch stopwatch_;
};

}  // namespace nwphx
