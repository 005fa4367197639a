#include "portable_executable.hpp"

#include <windows.h>

#include <cstddef>
#include <span>
#include <stdexcept>

#include "support/dll.hpp"

namespace nwphx::test {
namespace {

// The tables refer to each other by offsets from the start of the loaded image.
template <typename T>
const T* at(DWORD offset) {
    static const auto* image = reinterpret_cast<const std::byte*>(LoadLibraryA(dllPath().c_str()));
    if (image == nullptr) throw std::runtime_error("cannot load " + dllPath());
    return reinterpret_cast<const T*>(image + offset);
}

template <typename T>
const T* directory(int entry) {
    const auto* headers = at<IMAGE_NT_HEADERS32>(at<IMAGE_DOS_HEADER>(0)->e_lfanew);
    return at<T>(headers->OptionalHeader.DataDirectory[entry].VirtualAddress);
}

}  // namespace

std::set<std::string> exportedNames() {
    const auto* table = directory<IMAGE_EXPORT_DIRECTORY>(IMAGE_DIRECTORY_ENTRY_EXPORT);
    std::set<std::string> names;
    for (const DWORD name : std::span(at<DWORD>(table->AddressOfNames), table->NumberOfNames)) {
        names.insert(at<char>(name));
    }
    return names;
}

std::set<std::string> importedLibraries() {
    std::set<std::string> names;
    const auto* entry = directory<IMAGE_IMPORT_DESCRIPTOR>(IMAGE_DIRECTORY_ENTRY_IMPORT);
    for (; entry->Name != 0; ++entry) names.insert(at<char>(entry->Name));
    return names;
}

}  // namespace nwphx::test
