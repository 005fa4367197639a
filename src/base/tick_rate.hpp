#pragma once

#include "base/platform.hpp"
#include "base/stopwatch.hpp"

namespace nwphx {

/// Calibrates ticks against the system's clock over its own lifetime, so that timing a stage costs no call.
class TickRate {
public:
    [[nodiscard]] double secondsPerTick() const {
        const double seconds = steadySeconds() - start_;
        const Ticks ticks = Stopwatch(stopwatch_).lap();
        return ticks > 0 ? seconds / static_cast<double>(ticks) : 0;
    }

private:
    double start_ = steadySeconds();
    Stopwatch stopwatch_;
};

}  // namespace nwphx
