#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>

namespace nwphx::test {

/// Ends the run where there is a fault, so that libFuzzer saves the input.
inline int stopAt(const std::string& fault) {
    if (fault.empty()) return 0;
    std::fprintf(stderr, "Fault: %s\n", fault.c_str());
    std::abort();
}

}  // namespace nwphx::test
