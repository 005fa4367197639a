#include <xmmintrin.h>

#include "api/checks.hpp"

using namespace nwphx;
using namespace nwphx::test;

namespace {

std::vector<float> tumble() {
    phWorldCreate(1);
    const int box = at({0.1F, 1.2F, 0.3F}, phBodyCreateBox(1, 2, 0.3F, 7));
    phBodySetRot(box, 10, 20, 30);
    step(40);
    return stateOf(box);
}

}  // namespace

TEST_CASE_METHOD(EmptyWorld, "The host's SSE state changes no result, and comes back exactly", "[host]") {
    const std::vector<float> usual = tumble();
    const unsigned saved = _mm_getcsr();
    // Rounding down, up and to zero; exceptions unmasked; flags set and clear.
    for (const unsigned state : {0x3F80U, 0x5FA1U, 0xFFC0U, 0x1000U, 0x1F80U}) {
        _mm_setcsr(state);
        const std::vector<float> result = tumble();
        phBodyCreateNull(notANumber);
        const unsigned after = _mm_getcsr();
        _mm_setcsr(saved);
        CHECK(after == state);
        CHECK(result == usual);
        CHECK_THAT(takeError(), names("phBodyCreateNull", "mass"));
    }
}
