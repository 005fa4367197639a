// True impulses, and locked axes.
#include "api/checks.hpp"
#include "support/joints.hpp"

using namespace nwphx;
using namespace nwphx::test;

TEST_CASE_METHOD(SpaceWorld, "An impulse changes momentum and angular momentum", "[impulses]") {
    const int body = at({5, 0, 0}, phBodyCreateBox(1, 2, 3, 12));
    phBodySetRot(body, 0, 90, 0);
    phBodyApplyImpulse(body, 0, 6, 0, 6, 0, 0);
    CHECK_THAT(velocity(body), IsNear({0, 0.5F, 0}));
    CHECK_THAT(omega(body), IsNear({0, 0, 6.0F / 13}));
    phBodyApplyAngularImpulse(body, 10, 0, -6);
    CHECK_THAT(omega(body), IsNear({2, 0, 0}));
    CHECK_THAT(velocity(body), IsNear({0, 0.5F, 0}));
}

TEST_CASE_METHOD(SpaceWorld, "Cleared forces do not act", "[impulses]") {
    const int body = undamped(cubeAt({0, 0, 0}));
    phBodyAddForceAtPos(body, 100, 0, 0, 0, 1, 0);
    phBodyClearForces(body);
    phBodyAddForce(body, 0, 60, 0);
    step();
    CHECK_THAT(velocity(body), IsNear({0, 1, 0}));
    CHECK_THAT(omega(body), IsNear({0, 0, 0}, 0));
}

TEST_CASE_METHOD(FloorWorld, "A body that is locked to a plane stays in it, whatever hits it", "[impulses]") {
    const int body = spinning({3, 4, 5}, moving({1, 0, 2}, cubeAt({0, 2, 0})));
    phBodyLockAxes(body, 0, 0, 1, 1, 1, 0);
    for (int i = 0; i < 240; ++i) {
        if (i % 40 == 0) moving({2, -3, 12}, ballAt(position(body) + Vec3(0, 1, -2), 0.3F, 3));
        step();
        REQUIRE(phBodyGetZ(body) == about(0, 2e-3));
        REQUIRE_THAT(Vec3(axes(body).col(2)), IsNear({0, 0, 1}, 1e-5F));
    }
    phBodySetPos(body, 50, 0.5F, 7);
    step(30);
    CHECK(phBodyGetZ(body) == about(7));
    phBodyLockAxes(body, 0, 0, 0, 0, 0, 0);
    phBodySetVel(body, 0, 0, 3);
    step(30);
    CHECK(phBodyGetZ(body) > 7.3F);
}

TEST_CASE_METHOD(SpaceWorld, "Along a locked axis a body is as a static one", "[impulses]") {
    const int wall = cubeAt({2, 0, 0});
    phBodyLockAxes(wall, 1, 0, 0, 1, 1, 1);
    const int ball = moving({5, 0, 0}, undamped(ballAt({0, 0.2F, 0}, 0.5F, 10)));
    step(30);
    CHECK_THAT(velocity(ball), IsNear({-2, 0, 0}, 1e-3F));
    CHECK_THAT(position(wall), IsNear({2, 0, 0}));
}

TEST_CASE_METHOD(EmptyWorld, "A body with one free axis of turning has its moment about that axis",
                 "[impulses]") {
    const int body = undamped(phBodyCreateBox(1, 2, 3, 12));
    phBodySetRot(body, 0, 0, 45);
    phBodyLockAxes(body, 0, 1, 0, 1, 0, 1);
    for (int i = 0; i < 60; ++i) {
        phBodyAddTorque(body, 5, 23, 7);
        step();
    }
    CHECK_THAT(omega(body), IsNear({0, 23 / (0.5F * (13 + 10)), 0}, 1e-3F));
    CHECK_THAT(position(body), IsNear({0, 0, 0}, 0));
}
