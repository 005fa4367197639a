#pragma once

#include <cstdint>

namespace nwphx {

/// Cycles of the processor's time-stamp counter. Its rate differs between machines, so compare ticks with
/// each other, or scale them by a wall-clock time.
using Ticks = std::uint64_t;

/// Times consecutive stages with RDTSC, which needs no call into the system. For profiling only: no result of
/// the simulation may depend on it.
class Stopwatch {
public:
    /// The ticks since construction or the last lap. 0 if the thread has moved to a core whose counter lags.
    Ticks lap() {
        const Ticks before = last_;
        last_ = now();
        return last_ > before ? last_ - before : 0;
    }

private:
    static Ticks now() { return __builtin_ia32_rdtsc(); }

    Ticks last_ = now();
};

}  // namespace nwphx
