#pragma once

#include <string>

#ifndef _WIN32
#include "api/validate.hpp"
#endif

namespace nwphx::test {

/// The first invariant that the world breaks, or nothing. The DLL exports no way to ask.
inline std::string brokenInvariant() {
#ifndef _WIN32
    if (const char* fault = validateLibrary()) return fault;
#endif
    return {};
}

}  // namespace nwphx::test
