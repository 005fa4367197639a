#include "support/fixture.hpp"

using namespace nwphx;
using namespace nwphx::test;

namespace {

/// Mass 6 and inertia 1, at (10, 0, 0), with its X axis up and its Y axis to the left.
int rolledCube() {
    const int cube = undamped(cubeAt({10, 0, 0}, 6));
    phBodySetRot(cube, 0, 0, 90);
    return cube;
}

}  // namespace

TEST_CASE_METHOD(SpaceWorld, "Forces and torques add up, act for one step and are cleared", "[forces]") {
    const int cube = rolledCube();
    for (int i = 0; i < 2; ++i) {
        phBodyAddForce(cube, 180, 360, 540);
        phBodyAddTorque(cube, 30, -60, 90);
    }
    CHECK(velocity(cube).isZero(0));
    step();
    CHECK_THAT(position(cube), IsNear(Vec3(10, 0, 0) + Vec3(1, 2, 3) * frameTime, 1e-5F));
    step();
    CHECK_THAT(velocity(cube), IsNear({1, 2, 3}));
    CHECK_THAT(omega(cube), IsNear({1, -2, 3}));
}

TEST_CASE_METHOD(SpaceWorld, "A force acts at the centre of mass", "[forces]") {
    const int cube = rolledCube();
    phBodySetMassCentre(cube, 0.3F, 0, 0);
    phBodyAddForce(cube, 360, 0, 0);
    step();
    CHECK_THAT(omega(cube), IsNear({0, 0, 0}));
}

TEST_CASE_METHOD(SpaceWorld, "Rel forces and torques are in body axes", "[forces]") {
    const int cube = rolledCube();
    phBodyAddRelForce(cube, 360, 720, 1080);
    phBodyAddRelTorque(cube, 60, 120, 180);
    step();
    CHECK_THAT(velocity(cube), IsNear({-2, 1, 3}));
    CHECK_THAT(omega(cube), IsNear({-2, 1, 3}));
}

TEST_CASE_METHOD(SpaceWorld, "A force at a point turns a body about its centre of mass", "[forces]") {
    const int cube = rolledCube();
    phBodySetMassCentre(cube, 0.25F, 0, 0);
    SECTION("in world space") {
        phBodyAddForceAtPos(cube, 360, 0, 0, 10, 0.5F, 0);
    }
    SECTION("in body space, from the local origin") {
        phBodyAddRelForceAtRelPos(cube, 0, -360, 0, 0.5F, 0, 0);
    }
    step();
    CHECK_THAT(velocity(cube), IsNear({1, 0, 0}));
    CHECK_THAT(omega(cube), IsNear({0, 0, -1.5F}));
}

TEST_CASE_METHOD(SpaceWorld, "An impulse is the change of velocity at its point, at once", "[forces]") {
    const int cube = cubeAt({0, 0, 0}, GENERATE(0.01F, 1.0F, 500.0F));
    phBodyAddImpulse(cube, 0, 0.5F, 0, 1, 0, 0);
    CHECK_THAT(velocity(cube), IsNear({0.4F, 0, 0}));
    CHECK_THAT(omega(cube), IsNear({0, 0, -1.2F}));
    CHECK(phBodyGetVelXAtPos(cube, 0, 0.5F, 0) == about(1));
}

TEST_CASE_METHOD(EmptyWorld, "A static body ignores forces and impulses", "[forces]") {
    const int cube = cubeAt({0, 0, 0}, 0);
    phBodyAddForceAtPos(cube, 5, 5, 5, 1, 0, 0);
    phBodyAddImpulse(cube, 0, 0.5F, 0, 1, 0, 0);
    step();
    for (const auto getter : {position, angles, velocity, omega}) CHECK(getter(cube).isZero(0));
}

TEST_CASE_METHOD(EmptyWorld, "A force that cancels gravity holds a body still", "[forces]") {
    const int cube = cubeAt({0, 0, 0}, 3);
    for (int i = 0; i < 60; ++i) {
        phBodyAddForce(cube, 0, 3 * defaultGravity, 0);
        step();
    }
    CHECK_THAT(position(cube), IsNear({0, 0, 0}, 1e-5F));
}

TEST_CASE_METHOD(FloorWorld, "A spring made from forces gains no energy, in contact or not", "[forces]") {
    phMatSetDefFriction(0, 0);
    const int cube = undamped(cubeAt({1, 0.5F, 0}));
    if (GENERATE(true, false)) phBodySetGravityMode(at({1, 5, 0}, cube), 0);
    float widest = 0;
    for (int i = 0; i < 600; ++i) {
        phBodyAddForce(cube, -100 * phBodyGetX(cube), 0, 0);
        step();
        widest = std::max(widest, std::abs(phBodyGetX(cube)));
    }
    CHECK(widest == about(1, 0.01));
}

TEST_CASE_METHOD(EmptyWorld, "Gravity mode turns gravity off and on for one body", "[forces]") {
    const int cube = cubeAt({0, 0, 0});
    phBodySetGravityMode(cube, 0);
    CHECK(phBodyGetGravityMode(cube) == 0);
    step();
    CHECK(velocity(cube).isZero(0));
    phBodySetGravityMode(cube, 5);
    CHECK(phBodyGetGravityMode(cube) == 1);
    step();
    CHECK(phBodyGetVelY(cube) == about(-defaultGravity * frameTime));
}
