// The rope and the grab joint.
#include "api/checks.hpp"
#include "support/joints.hpp"

using namespace nwphx;
using namespace nwphx::test;

TEST_CASE_METHOD(EmptyWorld, "A rope is slack within its length, and does not stretch beyond it",
                 "[carrying]") {
    const int load = undamped(ballAt({0, -1, 0}, 0.1F, 50));
    const int rope = phJointRopeCreate(0, -1, 0, 0, 0, 0, load, 0);
    CHECK(phJointRopeGetLength(rope) == 1);
    phJointRopeSetLength(rope, 3);
    step(30);
    CHECK(phBodyGetVelY(load) == about(-0.5 * defaultGravity, 1e-3));
    CHECK(phJointRopeGetForce(rope) == 0);
    step(90);
    CHECK(phBodyGetY(load) == about(-3, 1e-3));
    CHECK(phJointRopeGetForce(rope) == about(50 * defaultGravity, 0.1));

    phBodySetVel(load, 0.3F, 0, 0);
    CHECK(periodOf([&] { return phBodyGetX(load); }, 900) ==
          Approx(2 * pi * std::sqrt(3 / defaultGravity)).epsilon(0.005));
    for (int i = 149; i >= 0; --i) {
        phJointRopeSetLength(rope, 0.02F * static_cast<float>(i));
        step();
        REQUIRE(position(load).norm() < phJointRopeGetLength(rope) + 0.005F);
    }
    phJointRopeSetLength(rope, 1);
    step(120);
    CHECK(position(load).norm() == about(1, 5e-4));
}

TEST_CASE_METHOD(EmptyWorld, "A grab joint brings a body to its pose, and carries it along", "[carrying]") {
    const int prop = cubeAt({0, 0, 0}, 5);
    const int grab = phJointGrabCreate(0.5F, 0.2F, 0, 500, 200, prop);
    phJointGrabSetPos(grab, 3, 2, 1);
    phJointGrabSetRot(grab, 20, 100, 0);
    const BodyPoint held(prop, {0.5F, 0.2F, 0});
    REQUIRE(stepUntilAsleep(prop, 180));
    CHECK_THAT(held.place(), IsNear({3, 2, 1}, 0.005F));
    CHECK_THAT(angles(prop), IsNear({20, 100, 0}, 0.5F));

    for (int i = 1; i <= 60; ++i) {
        phJointGrabSetPos(grab, 3 + 2 * frameTime * static_cast<float>(i), 2, 1);
        step();
    }
    CHECK_THAT(held.place(), IsNear({5, 2, 1}, 0.12F));
    phJointDestroy(grab);
    CHECK_THAT(velocity(prop), IsNear({2, 0, 0}, 0.3F));
}

TEST_CASE_METHOD(SpaceWorld, "A grab joint uses no more than its force, in any direction", "[carrying]") {
    const int prop = undamped(cubeAt({0, 0, 0}, 5));
    phJointGrabSetPos(phJointGrabCreate(0, 0, 0, 15, 0, prop), 100, 200, -200);
    step(60);
    CHECK_THAT(velocity(prop), IsNear({1, 2, -2}, 0.001F));
}

TEST_CASE_METHOD(FloorWorld, "A grab joint does not pull its body through a wall", "[carrying]") {
    at({2, 2, 0}, phBodyCreateBox(0.05F, 4, 4, 0));
    const int prop = cubeAt({0, 1, 0}, 5);
    phJointGrabSetPos(phJointGrabCreate(0, 1, 0, 1000, 100, prop), 6, 1, 0);
    step(180);
    CHECK(phBodyGetX(prop) == about(1.475, 5e-4));
    CHECK(contactForce(prop).x() == about(-1000, 0.2));
}
