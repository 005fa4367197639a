// The other suites rely on callLikeBlitz to be hostile, and to notice damage.
#include "support/blitz_call.hpp"

#include <xmmintrin.h>

#include <catch2/catch.hpp>
#include <set>

namespace nwphx::test {
namespace {

float __stdcall scaledDifference(float a, float b, int scale) {
    return (a - b) * static_cast<float>(scale);
}

[[gnu::naked]] void reportControlWord() {
    asm("pushl $0; fnstcw (%esp); popl %eax; ret");
}

// The x87 stack grows down from register 8.
[[gnu::naked]] void reportX87Depth() {
    asm("fnstsw %ax; shrl $11, %eax; negl %eax; andl $7, %eax; ret");
}

[[gnu::naked]] void reportMisalignment() {
    asm("leal 4(%esp), %eax; andl $15, %eax; ret $4");
}

[[gnu::naked]] void changeControlWord() {
    asm("pushl $0x027F; fldcw (%esp); popl %eax; ret");
}

[[gnu::naked]] void changeLiveValue() {
    asm("fchs; ret");
}

[[gnu::naked]] void clearX87Stack() {
    asm("emms; ret");
}

[[gnu::naked]] void popTooMuch() {
    asm("ret $4");
}

void flushToZero() {
    _MM_SET_FLUSH_ZERO_MODE(_MM_FLUSH_ZERO_ON);
}

}  // namespace

TEST_CASE("A Blitz-like call passes its arguments in order and returns a float") {
    CHECK(callLikeBlitz<float>("f", reinterpret_cast<Address>(&scaledDifference), 5.0F, 1.5F, 3) == 10.5F);
}

TEST_CASE("A Blitz-like call has 24-bit precision, four live values and a misaligned stack") {
    CHECK(callLikeBlitz<int>("f", reportControlWord) == 0x007F);
    CHECK(callLikeBlitz<int>("f", reportX87Depth) == 4);
    std::set<int> offsets;
    for (int i = 0; i < 6; ++i) offsets.insert(callLikeBlitz<int>("f", reportMisalignment, 0));
    CHECK(offsets == std::set{4, 8, 12});
}

TEST_CASE("A Blitz-like call reports what its callee damaged") {
    CHECK_THROWS_WITH(callLikeBlitz<void>("f", changeControlWord), "f changed the x87 control word");
    CHECK_THROWS_WITH(callLikeBlitz<void>("f", changeLiveValue), "f changed the x87 stack");
    CHECK_THROWS_WITH(callLikeBlitz<void>("f", clearX87Stack), "f changed the x87 stack");
    CHECK_THROWS_WITH(callLikeBlitz<void>("f", popTooMuch), "f changed the stack pointer");
    CHECK_THROWS_WITH(callLikeBlitz<void>("f", flushToZero), "f changed MXCSR");
}

}  // namespace nwphx::test
