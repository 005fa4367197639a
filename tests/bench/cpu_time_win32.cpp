#include <windows.h>

#include <bit>
#include <cstdint>

#include "cpu_time.hpp"

namespace nwphx::bench {

// Windows' clock() gives the time on the wall.
double cpuMilliseconds() {
    constexpr double ticksPerMillisecond = 1e4;
    FILETIME unused;
    FILETIME kernel;
    FILETIME user;
    GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user);
    const auto ticks = std::bit_cast<std::uint64_t>(kernel) + std::bit_cast<std::uint64_t>(user);
    return static_cast<double>(ticks) / ticksPerMillisecond;
}

}  // namespace nwphx::bench
