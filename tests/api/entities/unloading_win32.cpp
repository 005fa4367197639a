// Blitz's End unloads the DLL without phWorldDestroy, and frees its entities afterwards.
#include <windows.h>

#include "api/entities/scene.hpp"

namespace stand_in {
namespace {

/// A second copy of the DLL, since the other tests keep the first one loaded.
class SpareDll {
public:
    SpareDll() { REQUIRE(CopyFileA(nwphx::test::dllPath().c_str(), path_.c_str(), FALSE)); }
    ~SpareDll() { DeleteFileA(path_.c_str()); }
    SpareDll(const SpareDll&) = delete;
    SpareDll& operator=(const SpareDll&) = delete;

    /// Loads it, binds the entities, steps and unloads it. True if they were all bound and it is really gone.
    [[nodiscard]] bool play(const std::vector<int>& entities) const {
        const HMODULE dll = LoadLibraryA(path_.c_str());
        bool bound = true;
        call<void>(dll, "phWorldCreate", 0);
        for (const int entity : entities) {
            call<void>(dll, "phBodySetEntity", call<int>(dll, "phBodyCreateNull", 1.0F), entity);
            bound = bound && !Host::hasOwnVtable(entity);
        }
        call<void>(dll, "phWorldStep", 1.0F / 60);
        FreeLibrary(dll);
        return bound && GetModuleHandleA(path_.c_str()) == nullptr;
    }

private:
    template <class Result, class... Arguments>
    static Result call(HMODULE dll, const char* name, Arguments... arguments) {
        auto* command = reinterpret_cast<void*>(GetProcAddress(dll, name));
        return reinterpret_cast<Result(__stdcall*)(Arguments...)>(command)(arguments...);
    }

    std::string path_ = nwphx::test::dllPath() + ".entities.dll";
};

std::size_t bytesInHeaps() {
    std::array<HANDLE, 64> heaps{};
    GetProcessHeaps(heaps.size(), heaps.data());
    std::size_t bytes = 0;
    for (HANDLE heap : heaps) {
        for (PROCESS_HEAP_ENTRY entry{}; heap != nullptr && HeapWalk(heap, &entry) != 0;) {
            if ((entry.wFlags & PROCESS_HEAP_ENTRY_BUSY) != 0) bytes += entry.cbData;
        }
    }
    return bytes;
}

}  // namespace

TEST_CASE("Entities can be freed after the DLL is unloaded with live bindings", "[entity]") {
    Scene scene;
    const int parent = scene.host.create();
    const int child = scene.host.create(parent);
    REQUIRE(SpareDll().play({child, parent}));

    CHECK(scene.host.position(child).y() == Approx(-9.81 / 3600));
    REQUIRE(Host::hasOwnVtable(parent));
    REQUIRE(Host::hasOwnVtable(child));
    scene.host.clearWorld();
    CHECK(scene.host.living() == 0);
}

TEST_CASE("Unloading with live bindings leaks nothing", "[entity]") {
    Host host(Build::Msvc6);
    const SpareDll dll;
    const std::vector<int> entities{host.create(), host.create(), host.create()};
    REQUIRE(dll.play(entities));

    constexpr int rounds = 1000;
    const std::size_t before = bytesInHeaps();
    int played = 0;
    while (played < rounds && dll.play(entities)) ++played;
    const std::size_t after = bytesInHeaps();
    CHECK(played == rounds);
    CHECK(after < before + 8 * rounds);  // less than the smallest block in each round
}

}  // namespace stand_in
