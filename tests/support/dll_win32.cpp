#include <windows.h>

#include <array>
#include <stdexcept>

#include "support/dll.hpp"

namespace nwphx::test {

std::string dllPath() {
    std::array<char, MAX_PATH> path{};
    GetFullPathNameA(NWPHX_DLL_PATH, path.size(), path.data(), nullptr);
    return path.data();
}

Address dllExport(const char* name) {
    static HMODULE module = LoadLibraryA(dllPath().c_str());
    if (module == nullptr) throw std::runtime_error("cannot load " + dllPath());
    return reinterpret_cast<Address>(GetProcAddress(module, name));
}

Address requireExport(const char* name) {
    const Address address = dllExport(name);
    if (address == nullptr) throw std::runtime_error(std::string("the DLL does not export ") + name);
    return address;
}

}  // namespace nwphx::test
