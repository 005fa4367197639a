// The native build serves tests, sanitizers and profiles: the library is linked into their programs.
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <fstream>

#include "base/platform.hpp"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#endif

namespace nwphx {
namespace {

/// Sends a byte round a pipe, for the kernel answers a bad address with an error and not with a signal.
/// Raw system calls, because a sanitizer would stop the program in its own read and write.
bool kernelCanReach(std::uintptr_t address, Access access, const std::array<int, 2>& pipeEnds) {
    char spare = 0;
    const std::uintptr_t target =
        access == Access::Write ? address : reinterpret_cast<std::uintptr_t>(&spare);
    return syscall(SYS_write, pipeEnds[1], address, 1) == 1 && syscall(SYS_read, pipeEnds[0], target, 1) == 1;
}

/// AddressSanitizer knows where a block ends, to the byte.
std::size_t unpoisonedBytes([[maybe_unused]] const void* start, std::size_t size) {
#ifdef __SANITIZE_ADDRESS__
    if (const void* poison = __asan_region_is_poisoned(const_cast<void*>(start), size)) {
        return static_cast<const char*>(poison) - static_cast<const char*>(start);
    }
#endif
    return size;
}

}  // namespace

std::size_t accessibleBytes(const void* start, std::size_t wanted, Access access) noexcept {
    constexpr std::size_t pageSize = 4096;
    std::array<int, 2> pipeEnds{};
    if (pipe(pipeEnds.data()) != 0) return 0;
    const auto first = reinterpret_cast<std::uintptr_t>(start);
    std::size_t found = 0;
    while (found < wanted && kernelCanReach(first + found, access, pipeEnds)) {
        found += pageSize - (first + found) % pageSize;
    }
    for (const int end : pipeEnds) close(end);
    return unpoisonedBytes(start, std::min(found, wanted));
}

double steadySeconds() noexcept {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void writeDebugOutput(const char* /*line*/) noexcept {}  // debuggers here have no such channel

std::string libraryFolder() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored).remove_filename();
}

std::string absolutePath(const std::string& path, const std::string& folder) {
    std::error_code ignored;
    return std::filesystem::absolute(std::filesystem::path(folder) / path, ignored);
}

std::optional<std::string> readFile(const std::string& path, std::size_t limit) {
    std::ifstream file(path, std::ios::binary);
    if (!file) return std::nullopt;
    std::string bytes(limit, '\0');
    file.read(bytes.data(), static_cast<std::streamsize>(limit));
    bytes.resize(file.gcount());
    return bytes;
}

bool appendText(const std::string& path, std::string_view text) {
    std::ofstream file(path, std::ios::app);
    return static_cast<bool>(file << text << std::flush);
}

}  // namespace nwphx
