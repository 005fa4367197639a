// What stands between the host and each export. `command` is the export's name, and `work` is what it does:
// first check the arguments, then act. If it throws, the command records an error and returns 0.
#pragma once

#include <cstdint>
#include <type_traits>

#include "api/library.hpp"

namespace nwphx {

/// Gives SSE arithmetic our settings while it lives, and then the host's again, flags included.
///
/// The x87 is left alone: the library does no arithmetic there, and only passes floats through one register.
class OwnFloatState {
public:
    OwnFloatState() {
        constexpr std::uint32_t exceptionsMasked = 0x1F80;  // and rounding to nearest
        constexpr std::uint32_t denormalsAsZero = 0x8040;   // in results and in operands
        constexpr std::uint32_t flags = 0x3F;               // to change these is slow, and gains nothing
        asm volatile("stmxcsr %0" : "=m"(host_));
        load((host_ & flags) | exceptionsMasked | denormalsAsZero);
    }
    ~OwnFloatState() { load(host_); }
    OwnFloatState(const OwnFloatState&) = delete;
    OwnFloatState& operator=(const OwnFloatState&) = delete;

private:
    static void load(std::uint32_t state) { asm volatile("ldmxcsr %0" : : "m"(state) : "memory"); }

    std::uint32_t host_ = 0;
};

/// Records the exception that is being handled as an error of `command`.
void reportFailure(const char* command) noexcept;

/// Not inlined, or the compiler could move arithmetic across the change of floating-point state.
template <class Work>
[[gnu::noinline]] std::invoke_result_t<Work> attempt(const char* command, const Work& work) noexcept {
    try {
        if (!library.started) library.start();
        return work();
    } catch (...) {
        reportFailure(command);
        return std::invoke_result_t<Work>();
    }
}

/// For a command that needs no world: `work()`.
template <class Work>
auto guarded(const char* command, const Work& work) noexcept {
    const OwnFloatState floatState;
    return attempt(command, work);
}

/// `work(Scene&)`
template <class Work>
auto withScene(const char* command, const Work& work) noexcept {
    return guarded(command, [&] {
        if (!library.scene) refuse("there is no world:", "call phWorldCreate first");
        return work(*library.scene);
    });
}

/// For a command that changes a body, and so does not take the floor: `work(World&, BodyId)`.
template <class Work>
auto changeBody(const char* command, int body, const Work& work) noexcept {
    return withScene(command, [&](Scene& scene) { return work(scene.world, scene.bodyFrom(ARG(body))); });
}

/// For a getter: `work(const Body&)`.
template <class Work>
auto readBody(const char* command, int body, const Work& work) noexcept {
    return withScene(
        command, [&](Scene& scene) { return work(scene.world.bodies[scene.bodyOrFloorFrom(ARG(body))]); });
}

}  // namespace nwphx
