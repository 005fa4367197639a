// This program is linked with MinGW's shared runtime, the compiler's default, and treats the DLL roughly.
#include <windows.h>

#include <atomic>
#include <optional>
#include <thread>

#include "api/checks.hpp"
#include "support/loaded_copy.hpp"

using namespace nwphx;
using namespace nwphx::test;

namespace {

constexpr DWORD hangMilliseconds = 30'000;
constexpr DWORD childExitCode = 42;

/// Takes all the address space, and then all that the heap has left, while it lives.
class FullMemory {
public:
    FullMemory() {
        regions_.reserve(100'000);
        for (std::size_t size = 1U << 28; size >= 1U << 16; size /= 2) {
            while (void* region = VirtualAlloc(nullptr, size, MEM_RESERVE, PAGE_NOACCESS))
                regions_.push_back(region);
        }
        for (std::size_t size = 4096; size >= sizeof(void*); size -= sizeof(void*)) {
            while (void* block = std::malloc(size))
                *static_cast<void**>(block) = std::exchange(blocks_, block);
        }
    }
    FullMemory(const FullMemory&) = delete;
    FullMemory& operator=(const FullMemory&) = delete;
    ~FullMemory() {
        while (blocks_ != nullptr) std::free(std::exchange(blocks_, *static_cast<void**>(blocks_)));
        for (void* region : regions_) VirtualFree(region, 0, MEM_RELEASE);
    }

private:
    std::vector<void*> regions_;
    void* blocks_ = nullptr;  ///< each holds the address of the one before
};

/// The error of `command`, called while memory is full, on a thread that the DLL has not seen.
template <class Command>
std::string errorWithoutMemory(const Command& command) {
    takeError();
    std::thread([&] {
        const FullMemory full;
        command();
    }).join();
    return takeError();
}

void addCrowd() {
    for (int i = 0; i < 600; ++i) cubeAt({static_cast<float>(i), 0.5F, 0});
}

/// Runs the hidden test of this name in a process of its own. Gives its exit code, or 0 if it hangs.
DWORD exitCodeOfChild(const std::string& name) {
    std::string line = "test_hosts.exe \"" + name + "\"";
    STARTUPINFOA startup{};
    startup.cb = sizeof startup;
    PROCESS_INFORMATION child{};
    REQUIRE(CreateProcessA(nullptr, line.data(), nullptr, nullptr, FALSE, 0, nullptr, nullptr, &startup,
                           &child) != 0);
    if (WaitForSingleObject(child.hProcess, hangMilliseconds) != WAIT_OBJECT_0)
        TerminateProcess(child.hProcess, 0);
    DWORD code = 0;
    GetExitCodeProcess(child.hProcess, &code);
    CloseHandle(child.hThread);
    CloseHandle(child.hProcess);
    return code;
}

template <class Command>
[[noreturn]] void exitDuring(const Command& command) {
    std::atomic<bool> started = false;
    std::thread([&] {
        for (;; started = true) command();
    }).detach();
    while (!started) Sleep(1);
    Sleep(10 + GetTickCount() % 10);
    ExitProcess(childExitCode);
}

}  // namespace

TEST_CASE_METHOD(EmptyWorld, "A host with the shared runtime is refused, and can still throw") {
    REQUIRE(GetModuleHandleA("libgcc_s_dw2-1.dll") != nullptr);
    CHECK(phBodyGetX(77) == 0);
    CHECK_THAT(takeError(), names("phBodyGetX", "body 77 is not the handle of a body"));
    CHECK_THROWS_AS(std::vector<int>().at(0), std::out_of_range);
}

TEST_CASE_METHOD(FloorWorld,
                 "With no memory at all, a refusal keeps its cause and other calls fail cleanly") {
    const int cube = cubeAt({0, 2, 0});
    CHECK_THAT(errorWithoutMemory([] { phBodyCreateBox(1, 2, 3, -1); }),
               names("phBodyCreateBox", "mass is negative"));
    for (int thread = 0; thread < 70; ++thread)
        REQUIRE(errorWithoutMemory([] { phBodyCreateBox(1, 2, 3, 1); }) == "phBodyCreateBox: out of memory");
    CHECK(errorWithoutMemory([] { step(); }) == "phWorldStep: out of memory");
    CHECK(phWorldGetBodyCount() == 1);
    CHECK(stepUntilAsleep(cube));
    CHECK(phBodyGetY(cube) == about(0.5, 1e-3));
}

TEST_CASE_METHOD(FloorWorld, "A step on several threads survives running out of memory") {
    const ScopedOption threads("threads", "4", "auto");
    addCrowd();
    for (int round = 0; round < 5; ++round) {
        step();
        for (int i = 0; i < 600; ++i) ballAt({static_cast<float>(i), 1.5F + static_cast<float>(round), 0});
        CHECK(errorWithoutMemory([] { step(); }) == "phWorldStep: out of memory");
    }
    step(10);
    CHECK(phBodyGetY(phWorldGetBody(0)) == about(0.5, 0.01));
}

TEST_CASE_METHOD(EmptyWorld, "A refusal does not wait for the heap's lock") {
    for (int i = 0; i < 100; ++i) phBodyGetX(0);  // by now repeats are kept from the debugger's output
    std::array<HANDLE, 64> heaps{};
    const std::span found(heaps.data(), GetProcessHeaps(heaps.size(), heaps.data()));
    HANDLE refused = CreateEventA(nullptr, TRUE, FALSE, nullptr);
    std::atomic<int> stage = 0;
    std::thread caller([&] {
        for (stage = 1; stage != 2;) Sleep(1);
        phBodyGetX(0);
        SetEvent(refused);
    });
    while (stage != 1) Sleep(1);
    for (HANDLE heap : found) HeapLock(heap);
    stage = 2;
    const DWORD outcome = WaitForSingleObject(refused, hangMilliseconds);
    for (HANDLE heap : found) HeapUnlock(heap);
    caller.join();
    CloseHandle(refused);
    CHECK(outcome == WAIT_OBJECT_0);
    CHECK_THAT(takeError(), names("phBodyGetX", "body 0"));
}

TEST_CASE_METHOD(GameFolder, "Loading and unloading loses no memory, even after memory ran out") {
    const auto play = [&](int rounds) {
        for (int i = 0; i < rounds; ++i) {
            const LoadedCopy dll(*this);
            dll.call<void>("phWorldCreate", 1);
            dll.call<float>("phBodyGetX", 0);
            {
                const FullMemory full;
                dll.call<int>("phBodyCreateNull", 1.0F);
            }
            REQUIRE(std::string(dll.call<const char*>("phGetError")) == "phBodyCreateNull: out of memory");

            // With memory to spare, the unwinder keeps an index of its tables.
            const std::vector<float> heights(4097UL * 4097);
            std::optional<FullMemory> full;
            void* spare = VirtualAlloc(nullptr, 1U << 23, MEM_RESERVE, PAGE_NOACCESS);
            full.emplace();
            VirtualFree(spare, 0, MEM_RELEASE);
            const int terrain = dll.call<int>("phTerrainCreate", 4097, 1.0F, heights.data());
            full.reset();
            REQUIRE(terrain == 0);
        }
    };
    play(2);
    const std::size_t bytes = heapBytesInUse();
    play(10);
    const std::size_t bytesAfter = heapBytesInUse();
    CHECK(bytesAfter <= bytes);
}

TEST_CASE("A process can exit while another thread is in a command") {
    const std::string name = GENERATE("Exit in a refusal", "Exit in a step", "Exit in an allocation");
    CAPTURE(name);
    for (int round = 0; round < 15; ++round) REQUIRE(exitCodeOfChild(name) == childExitCode);
}

TEST_CASE_METHOD(FloorWorld, "Exit in a refusal", "[.child]") {
    exitDuring([] { phBodyGetX(0); });
}

TEST_CASE_METHOD(FloorWorld, "Exit in a step", "[.child]") {
    phSetOption("threads", "2");
    addCrowd();
    exitDuring([] { step(); });
}

TEST_CASE_METHOD(FloorWorld, "Exit in an allocation", "[.child]") {
    exitDuring([] { phBodyDestroy(phBodyCreateBox(1, 2, 3, 1)); });
}
