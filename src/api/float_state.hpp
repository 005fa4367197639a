#pragma once

#include <cstdint>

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

    /// An optimisation barrier: no arithmetic on the result can be moved to before the change of state.
    static float admit(float number) {
        asm volatile("" : "+x"(number));
        return number;
    }

private:
    static void load(std::uint32_t state) { asm volatile("ldmxcsr %0" : : "m"(state) : "memory"); }

    std::uint32_t host_ = 0;
};

}  // namespace nwphx
