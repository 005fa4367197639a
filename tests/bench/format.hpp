#pragma once

#include <array>
#include <cstdio>
#include <string>

namespace nwphx::bench {

// One short line, as printf would give it. GCC 12 has no std::format.
template <typename... Values>
std::string format(const char* pattern, Values... values) {
    std::array<char, 100> text{};
    std::snprintf(text.data(), text.size(), pattern, values...);
    return text.data();
}

}  // namespace nwphx::bench
