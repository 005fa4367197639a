#include <malloc.h>
#include <windows.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <span>

#include "heap.hpp"

namespace nwphx::bench {
namespace {

std::atomic<std::size_t> allocations;

void* countedMalloc(std::size_t size) {
    ++allocations;
    return malloc(size);
}

void* countedAlignedMalloc(std::size_t size, std::size_t alignment) {
    ++allocations;
    return _aligned_malloc(size, alignment);
}

// Points the DLL's import of one of msvcrt's functions at another function.
template <typename Function>
void redirect(const char* name, Function* replacement) {
    auto* base = reinterpret_cast<char*>(GetModuleHandleA("nwphx.dll"));
    const auto* headers =
        reinterpret_cast<IMAGE_NT_HEADERS*>(base + reinterpret_cast<IMAGE_DOS_HEADER*>(base)->e_lfanew);
    const IMAGE_DATA_DIRECTORY table = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IAT];
    const std::span imports(reinterpret_cast<FARPROC*>(base + table.VirtualAddress),
                            table.Size / sizeof(FARPROC));

    DWORD protection = 0;
    VirtualProtect(imports.data(), table.Size, PAGE_READWRITE, &protection);
    std::replace(imports.begin(), imports.end(), GetProcAddress(GetModuleHandleA("msvcrt.dll"), name),
                 std::bit_cast<FARPROC>(replacement));
    VirtualProtect(imports.data(), table.Size, protection, &protection);
}

}  // namespace

double heapBytes() {
    double bytes = 0;
    _HEAPINFO block{};
    while (_heapwalk(&block) == _HEAPOK) {
        if (block._useflag == _USEDENTRY) bytes += block._size;
    }
    return bytes;
}

// Both forms of operator new end in these two.
std::size_t allocationCount() {
    redirect("malloc", countedMalloc);
    redirect("_aligned_malloc", countedAlignedMalloc);
    return allocations;
}

}  // namespace nwphx::bench
