// What only a real DLL shows: page protection, nwphx.ini, and unloading.
#include <windows.h>

#include <thread>

#include "api/checks.hpp"
#include "support/loaded_copy.hpp"

using namespace nwphx;
using namespace nwphx::test;

namespace {

DWORD lowestFreeThreadSlot() {
    const DWORD slot = TlsAlloc();
    TlsFree(slot);
    return slot;
}

}  // namespace

TEST_CASE_METHOD(EmptyWorld, "A bank or string is read up to a page that cannot be, and no further",
                 "[host]") {
    constexpr std::size_t page = 4096;
    auto* memory = static_cast<char*>(VirtualAlloc(nullptr, 2 * page, MEM_COMMIT, PAGE_READWRITE));
    DWORD former = 0;
    VirtualProtect(memory + page, page, GENERATE(PAGE_NOACCESS, PAGE_READWRITE | PAGE_GUARD), &former);
    auto* lastPoints = reinterpret_cast<float*>(memory + page) - 12;
    const int body = phBodyCreateHull(lastPoints, 4, 1);
    CHECK(body != 0);
    CHECK(phBodyCreateHull(lastPoints, 5, 1) == 0);
    CHECK_THAT(takeError(), names("phBodyCreateHull", "points cannot be read for 15 floats"));
    CHECK(phBodyGetMatrix(body, lastPoints) == 0);
    CHECK_THAT(takeError(), names("phBodyGetMatrix", "matrix cannot be written"));

    CHECK(phSetOption("log", memory + page - 1) == 1);
    memory[page - 1] = 'a';
    CHECK(phSetOption("log", memory + page - 1) == 0);
    CHECK_THAT(takeError(), names("phSetOption", "value cannot be read"));

    VirtualProtect(memory, page, PAGE_READONLY, &former);
    CHECK(phBodyGetMatrix(body, reinterpret_cast<float*>(memory)) == 0);
    CHECK_THAT(takeError(), names("phBodyGetMatrix", "matrix cannot be written"));
    VirtualFree(memory, 0, MEM_RELEASE);
}

TEST_CASE_METHOD(GameFolder, "nwphx.ini is read from beside the DLL, once, by the first command",
                 "[host][options]") {
    const LoadedCopy dll(*this);
    const std::wstring_view text =
        L"\uFEFF[nwphx]\r\ncolour=red\r\nRay_Result = Body\r\nlog=\u043B\u043E\u0433.txt\r\n";
    std::ofstream(path / "nwphx.ini", std::ios::binary)
        .write(reinterpret_cast<const char*>(text.data()), 2 * text.size());
    CHECK_THAT(dll.call<const char*>("phGetError"), names("nwphx.ini", "line 2: name \"colour\" is unknown"));

    std::ofstream(path / "nwphx.ini") << "ray_result=flag";
    dll.call<void>("phWorldCreate", 1);
    const int hit = dll.call<int>("phRayCast", 0.0F, 1.0F, 0.0F, 0.0F, -1.0F, 0.0F);
    CHECK(hit > 1);
    CHECK(hit == dll.call<int>("phRayGetBody"));
    std::string logged;
    std::getline(std::ifstream(path / L"\u043B\u043E\u0433.txt"), logged);
    CHECK_THAT(logged, names("nwphx.ini", "colour"));
}

TEST_CASE_METHOD(GameFolder, "Unloading the DLL frees all, with or without phWorldDestroy", "[host]") {
    const auto play = [&](int rounds) {
        for (int i = 0; i < rounds; ++i) {
            const LoadedCopy dll(*this);
            dll.call<void>("phWorldCreate", 1);
            dll.call<int>("phBodyCreateBox", 1.0F, 1.0F, 1.0F, 1.0F);
            dll.call<void>("phWorldStep", frameTime);
            dll.call<void>("phLevelBuildBegin");
            dll.call<float>("phBodyGetX", 0);
            if (i % 2 == 1) dll.call<void>("phWorldDestroy");
        }
    };
    play(2);
    const DWORD slot = lowestFreeThreadSlot();
    const std::size_t bytes = heapBytesInUse();
    play(1'000);
    const std::size_t bytesAfter = heapBytesInUse();
    CHECK(bytesAfter <= bytes);
    CHECK(lowestFreeThreadSlot() == slot);
}

TEST_CASE_METHOD(GameFolder, "The DLL can be unloaded straight after a step on several threads", "[host]") {
    for (int round = 0; round < 40; ++round) {
        {
            const LoadedCopy dll(*this);
            REQUIRE(dll.call<int>("phSetOption", static_cast<const char*>("threads"),
                                  static_cast<const char*>("4")) == 1);
            dll.call<void>("phWorldCreate", 1);
            for (int i = 0; i < 600; ++i) {
                const int body = dll.call<int>("phBodyCreateBox", 1.0F, 1.0F, 1.0F, 1.0F);
                dll.call<void>("phBodySetPos", body, static_cast<float>(i), 0.5F, 0.0F);
            }
            dll.call<void>("phWorldStep", frameTime);
        }
        REQUIRE(GetModuleHandleW((path / "nwphx.dll").c_str()) == nullptr);
    }
}

TEST_CASE_METHOD(EmptyWorld, "Hundreds of threads may call in turn, and each be refused", "[host]") {
    for (int i = 0; i < 300; ++i) {
        std::thread([] { phBodyCreateNull(-1); }).join();
        REQUIRE_THAT(takeError(), names("phBodyCreateNull", "mass is negative"));
    }
}

TEST_CASE_METHOD(GameFolder, "A million bodies that are made and destroyed leave memory flat", "[host]") {
    const LoadedCopy dll(*this);
    dll.call<void>("phWorldCreate", 1);
    const auto churn = [&](int bodies) {
        for (int i = 0; i < bodies; ++i) {
            const int body = dll.call<int>("phBodyCreateBox", 1.0F, 1.0F, 1.0F, 1.0F);
            if (i % 100 == 0 && i < bodies / 2) dll.call<void>("phWorldStep", frameTime);
            dll.call<void>("phBodyDestroy", body);
        }
    };
    churn(1'000);
    const std::size_t bytes = heapBytesInUse();
    churn(1'000'000);
    const std::size_t bytesAfter = heapBytesInUse();
    CHECK(bytesAfter <= bytes);
}
