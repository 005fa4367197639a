#include <windows.h>

#include <bit>
#include <cstdint>
#include <cstring>

#include "cpu_time.hpp"

namespace nwphx::bench {
namespace {

bool isWineOnLinux() {
    using HostVersion = void (*)(const char** system, const char** release);
    const auto hostVersion =
        std::bit_cast<HostVersion>(GetProcAddress(GetModuleHandleA("ntdll.dll"), "wine_get_host_version"));
    if (hostVersion == nullptr) return false;
    const char* system = "";
    hostVersion(&system, nullptr);
    return std::strcmp(system, "Linux") == 0;
}

// A program under Wine is a Linux process, so it can read the same clock as the native engines.
double linuxMilliseconds() {
    constexpr int clockGettime = 265;  // the system call's number on i386
    constexpr int processCpuClock = 2;
    struct {
        std::int32_t seconds;
        std::int32_t nanoseconds;
    } time{};
    int result = clockGettime;
    asm volatile("int $0x80" : "+a"(result), "+m"(time) : "b"(processCpuClock), "c"(&time));
    return 1e3 * time.seconds + 1e-6 * time.nanoseconds;
}

// Windows' clock() gives the time on the wall.
double windowsMilliseconds() {
    constexpr double ticksPerMillisecond = 1e4;
    FILETIME unused;
    FILETIME kernel;
    FILETIME user;
    GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user);
    const auto ticks = std::bit_cast<std::uint64_t>(kernel) + std::bit_cast<std::uint64_t>(user);
    return static_cast<double>(ticks) / ticksPerMillisecond;
}

}  // namespace

double cpuMilliseconds() {
    static const bool onLinux = isWineOnLinux();
    return onLinux ? linuxMilliseconds() : windowsMilliseconds();
}

}  // namespace nwphx::bench
