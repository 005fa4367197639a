// The DLL under test takes its memory from msvcrt, through a table of imports in which we stand in for that.
#include <windows.h>

#include <cstdlib>

#include "fuzz/calls/failing_allocation.hpp"
#include "support/dll.hpp"

namespace nwphx::test {
namespace {

template <class Function>
Function* fromRuntime(const char* name) {
    return reinterpret_cast<Function*>(
        reinterpret_cast<void (*)()>(GetProcAddress(GetModuleHandleA("msvcrt.dll"), name)));
}

void* failingMalloc(std::size_t size) {
    return FailingAllocation::isDue() ? nullptr : std::malloc(size);
}

void* failingAlignedMalloc(std::size_t size, std::size_t alignment) {
    return FailingAllocation::isDue() ? nullptr : _aligned_malloc(size, alignment);
}

template <class Function>
void replaceImport(const char* name, Function* replacement) {
    auto* base = reinterpret_cast<char*>(GetModuleHandleA(dllPath().c_str()));
    const auto* headers =
        reinterpret_cast<IMAGE_NT_HEADERS*>(base + reinterpret_cast<IMAGE_DOS_HEADER*>(base)->e_lfanew);
    const IMAGE_DATA_DIRECTORY& table = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IAT];
    auto** imports = reinterpret_cast<Function**>(base + table.VirtualAddress);
    DWORD former = 0;
    VirtualProtect(imports, table.Size, PAGE_READWRITE, &former);
    for (std::size_t i = 0; i < table.Size / sizeof(void*); ++i) {
        if (imports[i] == fromRuntime<Function>(name)) imports[i] = replacement;
    }
}

}  // namespace

void FailingAllocation::watchAllocations() {
    [[maybe_unused]] static const bool replaced = [] {
        requireExport("phGetVersion");  // loads the DLL
        replaceImport("malloc", failingMalloc);
        replaceImport("_aligned_malloc", failingAlignedMalloc);
        return true;
    }();
}

}  // namespace nwphx::test
