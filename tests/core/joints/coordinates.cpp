#include "joints/coordinates.hpp"

#include <catch2/catch.hpp>

#include "base/arctangent.hpp"
#include "base/pose.hpp"
#include "joints/universal.hpp"

using namespace nwphx;

TEST_CASE("The arctangent is right to a float's rounding, all round the circle") {
    double worst = 0;
    for (int i = -3141; i <= 3141; ++i) {
        const auto y = static_cast<float>(7 * std::sin(i / 1000.0));
        const auto x = static_cast<float>(7 * std::cos(i / 1000.0));
        worst = std::max(worst, std::abs(arctangent(y, x) - std::atan2(double{y}, double{x})));
    }
    CHECK(worst < 4e-7);
    CHECK(arctangent(0, 0) == 0);
}

TEST_CASE("The Jacobian of each angle gives its true rate, also far from rest") {
    JointPose pose;
    pose.b.frame = rotationBy({0.3F, -1, 2});
    pose.a.frame = pose.b.frame * rotationBy(GENERATE(0.2F, 1.0F, 2.4F) * Vec3(0.48F, -0.6F, 0.64F));
    pose.a.velocity.angular = {1, -0.5F, 0.7F};
    pose.b.velocity.angular = {-0.2F, 0.4F, 0.9F};
    const auto anglesAfter = [&](float seconds) {
        JointPose later = pose;
        const Quat a = later.a.frame = rotationBy(pose.a.velocity.angular * seconds) * pose.a.frame;
        const Quat b = later.b.frame = rotationBy(pose.b.velocity.angular * seconds) * pose.b.frame;
        const UniversalCross cross(later);
        return std::array{twistOf(a, b),       coneOf(a, b),        swingOf(a, b)[0],    swingOf(a, b)[1],
                          rotationOf(a, b)[0], rotationOf(a, b)[1], rotationOf(a, b)[2], cross.armAngle,
                          cross.angles[0],     cross.angles[1]};
    };
    constexpr float moment = 1e-3F;
    const auto now = anglesAfter(0);
    for (std::size_t i = 0; i < now.size(); ++i) {
        CAPTURE(i);
        const float rate = (anglesAfter(moment)[i].value - anglesAfter(-moment)[i].value) / (2 * moment);
        CHECK(now[i].jacobian.rate(pose) == Approx(rate).margin(2e-3).epsilon(1e-3));
    }
}
