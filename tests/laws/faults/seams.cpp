// Flush pieces of scenery are one smooth surface.
#include "laws/faults/makers.hpp"

namespace nwphx::test {

TEST_CASE_METHOD(EmptyWorld, "A ball rolls up the far side of a half pipe of 128 boxes") {
    constexpr float radius = 3;
    constexpr float thickness = 0.2F;
    constexpr float pitch = pi / 128;
    const auto onArc = [](float angle, float distance) {
        return Vec3(distance * std::sin(angle), radius - distance * std::cos(angle), 0);
    };
    for (int i = -64; i < 64; ++i) {
        const float angle = (i + 0.5F) * pitch;
        const Vec3 place = onArc(angle, radius * std::cos(pitch / 2) + thickness / 2);
        rotated({0, 0, angle / degree}, boxAt(place, {2 * radius * std::sin(pitch / 2), thickness, 4}, 0));
    }
    constexpr float ballRadius = 0.15F;
    const int ball = undamped(ballAt(onArc(-60 * degree, radius - ballRadius - 0.004F), ballRadius));
    const auto height = [&] { return phBodyGetY(ball) - ballRadius; };
    const float start = height();
    // Each of the 85 corners on the way takes up to pitch^2 of the kinetic energy, 5% in all.
    CHECK(extremesOver(150, [&] { return phBodyGetX(ball) > 0 ? height() : 0; }).max >= 0.85F * start);
}

}  // namespace nwphx::test
