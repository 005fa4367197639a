// A body that turns a long way in each step still obeys Euler's equations.
#include "laws/faults/makers.hpp"

namespace nwphx::test {

TEST_CASE_METHOD(EmptyWorld, "A fast gyroscope on a pivot precesses and keeps its lean") {
    const int disc = rotated({20, 0, 0}, undamped(phBodyCreateCyl(0.5F, 0.1F, 1)));
    const Vec3 spindle = axes(disc).col(1);
    at(0.3F * spindle, disc);
    ballJoint(Vec3::Zero(), disc, 0);
    spinning(200 * spindle, disc);
    // It nods by well under a degree.
    CHECK(extremesOver(600, [&] { return degreesBetween(axes(disc).col(1), Vec3::UnitY()); }).max ==
          about(20, 5));
}

TEST_CASE_METHOD(FloorWorld, "A top travels no faster than its tip rolls") {
    const int top =
        undamped(compoundOf({phBodyCreateCyl(0.5F, 0.1F, 1), capsuleAt({0, -0.1F, 0}, 0.03F, 0.5F, 1)}, 1));
    at({0, 0.349F, 0}, rotated({5, 0, 0}, top));
    spinning(400 * axes(top).col(1), top);
    // The tip rolls at 400 * 0.03 * sin(5 degrees), about 1 unit/s.
    CHECK(extremesOver(300, [&] { return velocity(top).norm(); }).max <= 2);
}

TEST_CASE_METHOD(SpaceWorld, "A tumbling box keeps its angular momentum for a minute") {
    const int box = spinning({30, 5, 1}, undamped(phBodyCreateBox(0.2F, 1, 2, 1)));
    const auto momentum = [&]() -> Vec3 {
        return axes(box) * moments(box).cwiseProduct(axes(box).transpose() * omega(box));
    };
    const Vec3 start = momentum();
    CHECK(extremesOver(3600, [&] { return (momentum() - start).norm(); }).max <= 0.01F * start.norm());
}

}  // namespace nwphx::test
