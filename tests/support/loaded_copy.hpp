// A copy of the DLL that a test loads and unloads by itself.
#pragma once

#include <windows.h>

#include <array>
#include <filesystem>

#include "support/nwphx_api.hpp"

namespace nwphx::test {

/// A folder with a Russian name, which holds a copy of the DLL while it lives.
struct GameFolder {
    GameFolder() {
        std::filesystem::create_directories(path);
        std::filesystem::copy_file(dllPath(), path / "nwphx.dll");
    }
    GameFolder(const GameFolder&) = delete;
    GameFolder& operator=(const GameFolder&) = delete;
    ~GameFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }

    std::filesystem::path path =
        std::filesystem::absolute(L"\u0418\u0433\u0440\u0430 " + std::to_wstring(GetTickCount()));
};

class LoadedCopy {
public:
    explicit LoadedCopy(const GameFolder& folder)
        : module_(LoadLibraryW((folder.path / "nwphx.dll").c_str())) {}
    LoadedCopy(const LoadedCopy&) = delete;
    LoadedCopy& operator=(const LoadedCopy&) = delete;
    ~LoadedCopy() { FreeLibrary(module_); }

    template <class Result, class... Arguments>
    Result call(const char* name, Arguments... arguments) const {
        return callLikeBlitz<Result>(name, reinterpret_cast<Address>(GetProcAddress(module_, name)),
                                     arguments...);
    }

private:
    HMODULE module_;
};

inline std::size_t heapBytesInUse() {
    std::array<HANDLE, 64> heaps{};
    const DWORD count = GetProcessHeaps(heaps.size(), heaps.data());
    std::size_t bytes = 0;
    for (DWORD i = 0; i < count; ++i) {
        for (PROCESS_HEAP_ENTRY entry{}; HeapWalk(heaps.at(i), &entry) != 0;) {
            if ((entry.wFlags & PROCESS_HEAP_ENTRY_BUSY) != 0) bytes += entry.cbData;
        }
    }
    return bytes;
}

}  // namespace nwphx::test
