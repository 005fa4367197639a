#include <atomic>
#include <cstddef>
#include <stdexcept>
#include <string>

#include "support/blitz_call.hpp"

namespace nwphx::test {
namespace {

constexpr std::uint32_t blitzControlWord = 0x007F;
constexpr std::uint32_t liveValues = 4;

// What FNSAVE writes.
struct X87State {
    std::uint32_t control;
    std::uint32_t status;
    std::uint32_t tags;  // two bits a register, which say whether it is in use
    std::array<std::uint32_t, 4> lastInstruction;
    std::array<std::array<std::byte, 10>, liveValues> live;
    std::array<std::array<std::byte, 10>, 8 - liveValues> free;
};

struct ProcessorState {
    X87State x87;
    std::uint32_t mxcsr;
    std::uint32_t stackPointer;
};

struct Call {
    Address function;
    const std::uint32_t* arguments;
    std::uint32_t count;
    std::uint32_t returnsFloat;
    std::uint32_t padding;  // bytes between a 16-byte boundary and the arguments
    std::uint32_t control;
    std::uint32_t result;
    ProcessorState before;
    ProcessorState after;
};

// EBX holds the record and ESI our own stack pointer; a callee must preserve both.
[[gnu::noinline]] void perform(Call& call) {
    asm volatile(
        "subl $4, %%esp; fnstcw (%%esp); movl %%esp, %%esi\n"
        "fldcw %c[control](%%ebx); fldpi; fld1; fldl2e; fldln2\n"
        "andl $-16, %%esp; subl %c[padding](%%ebx), %%esp\n"

        "fnsave %c[before](%%ebx); frstor %c[before](%%ebx)\n"
        "stmxcsr %c[before]+%c[mxcsr](%%ebx); movl %%esp, %c[before]+%c[stack](%%ebx)\n"

        "movl %c[arguments](%%ebx), %%eax; movl %c[count](%%ebx), %%ecx; jecxz 2f\n"
        "1: pushl -4(%%eax,%%ecx,4); loop 1b\n"
        "2: call *%c[function](%%ebx)\n"
        "movl %%eax, %c[result](%%ebx); cmpl $0, %c[returnsFloat](%%ebx); je 3f; fstps %c[result](%%ebx)\n"

        "3: fnsave %c[after](%%ebx)\n"
        "stmxcsr %c[after]+%c[mxcsr](%%ebx); movl %%esp, %c[after]+%c[stack](%%ebx)\n"
        "ldmxcsr %c[before]+%c[mxcsr](%%ebx); fldcw (%%esi); leal 4(%%esi), %%esp\n"
        :
        : "b"(&call), [function] "i"(offsetof(Call, function)), [arguments] "i"(offsetof(Call, arguments)),
          [count] "i"(offsetof(Call, count)), [returnsFloat] "i"(offsetof(Call, returnsFloat)),
          [padding] "i"(offsetof(Call, padding)), [control] "i"(offsetof(Call, control)),
          [result] "i"(offsetof(Call, result)), [before] "i"(offsetof(Call, before)),
          [after] "i"(offsetof(Call, after)), [mxcsr] "i"(offsetof(ProcessorState, mxcsr)),
          [stack] "i"(offsetof(ProcessorState, stackPointer))
        : "eax", "ecx", "edx", "esi", "cc", "memory", "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6",
          "xmm7", "st", "st(1)", "st(2)", "st(3)", "st(4)", "st(5)", "st(6)", "st(7)");
}

// Successive calls find the stack 4, 8 and 12 bytes off a 16-byte boundary.
std::uint32_t nextPadding(std::uint32_t argumentCount) {
    static std::atomic<std::uint32_t> calls;
    const std::uint32_t offset = 4 * (1 + calls++ % 3);
    return (offset - 4 * argumentCount) % 16;
}

// Exception flags are left out: no calling convention preserves them.
const char* whatChanged(const ProcessorState& before, const ProcessorState& after) {
    constexpr std::uint32_t word = 0xFFFF;
    constexpr std::uint32_t topOfStack = 0x3800;
    constexpr std::uint32_t mxcsrControl = 0xFFC0;
    if (before.stackPointer != after.stackPointer) return "the stack pointer";
    if (((before.x87.control ^ after.x87.control) & word) != 0) return "the x87 control word";
    if (((before.mxcsr ^ after.mxcsr) & mxcsrControl) != 0) return "MXCSR";
    if (((before.x87.status ^ after.x87.status) & topOfStack) != 0 ||
        ((before.x87.tags ^ after.x87.tags) & word) != 0 || before.x87.live != after.x87.live) {
        return "the x87 stack";
    }
    return nullptr;
}

}  // namespace

std::uint32_t callWithWords(const char* name, Address function, std::span<const std::uint32_t> arguments,
                            bool returnsFloat) {
    Call call{};
    call.function = function;
    call.arguments = arguments.data();
    call.count = arguments.size();
    call.returnsFloat = returnsFloat ? 1 : 0;
    call.padding = nextPadding(call.count);
    call.control = blitzControlWord;
    perform(call);
    if (const char* changed = whatChanged(call.before, call.after)) {
        throw std::logic_error(std::string(name) + " changed " + changed);
    }
    return call.result;
}

}  // namespace nwphx::test
