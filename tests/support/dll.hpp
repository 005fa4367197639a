// The real DLL, loaded at first use and kept until the program ends. Windows only.
#pragma once

#include <string>

#include "support/blitz_call.hpp"

namespace nwphx::test {

// The DLL's full Windows path.
std::string dllPath();

// The export of exactly that name, or null.
Address dllExport(const char* name);

// As dllExport, but throws where there is none.
Address requireExport(const char* name);

template <typename Result, typename... Arguments>
Result callExport(const char* name, Arguments... arguments) {
    return callLikeBlitz<Result>(name, requireExport(name), arguments...);
}

}  // namespace nwphx::test
