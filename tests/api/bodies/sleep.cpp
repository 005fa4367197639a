#include <functional>

#include "api/checks.hpp"
#include "support/fixture.hpp"

using namespace nwphx;
using namespace nwphx::test;

namespace {

using Change = std::pair<const char*, std::function<void(int)>>;

}  // namespace

TEST_CASE_METHOD(SpaceWorld, "A body sleeps after 20 steps below 0.015 of speed and spin", "[sleep]") {
    const int slow = moving({0.014F, 0, 0}, undamped(cubeAt({0, 0, 0})));
    phBodySetOmega(slow, 0, 0.014F, 0);
    const int fast = moving({0.016F, 0, 0}, undamped(cubeAt({0, 5, 0})));
    const int spinning = undamped(cubeAt({0, 10, 0}));
    phBodySetOmega(spinning, 0, 0.016F, 0);
    step(19);
    CHECK(phBodyGetSleep(slow) == 0);
    step();
    CHECK(phBodyGetSleep(slow) == 1);
    step(40);
    CHECK(phBodyGetSleep(fast) == 0);
    CHECK(phBodyGetSleep(spinning) == 0);
}

TEST_CASE_METHOD(SpaceWorld, "The thresholds are plain speeds and a count of steps", "[sleep]") {
    const int slow = moving({1.9F, 0, 0}, undamped(cubeAt({0, 0, 0})));
    const int spinning = undamped(cubeAt({0, 5, 0}));
    phBodySetOmega(spinning, 0.6F, 0, 0);
    for (const int body : {slow, spinning}) phBodySetAutoSleepTreshold(body, 2, 0.5F, 5);
    step(4);
    CHECK(phBodyGetSleep(slow) == 0);
    step();
    CHECK(phBodyGetSleep(slow) == 1);
    CHECK(phBodyGetSleep(spinning) == 0);
}

TEST_CASE_METHOD(EmptyWorld, "Nothing falls asleep at the top of a throw", "[sleep]") {
    const int ball = moving({0, 2, 0}, ballAt({0, 0, 0}));
    phBodySetAutoSleepTreshold(ball, 1, 1, 2);
    CHECK_FALSE(stepUntilAsleep(ball, 60));
}

TEST_CASE_METHOD(FloorWorld, "Nothing falls asleep inside another body", "[sleep]") {
    const int cube = cubeAt({0, 0.2F, 0});
    phBodySetAutoSleepTreshold(cube, 1, 1, 2);
    CHECK(stepUntilAsleep(cube));
    CHECK(phBodyGetY(cube) == about(0.5, 0.001));
}

TEST_CASE_METHOD(FloorWorld, "Bodies that touch sleep and wake together", "[sleep]") {
    const int apart = cubeAt({5, 0.5F, 0});
    const int lower = cubeAt({0, 0.5F, 0});
    const int upper = cubeAt({0, 1.5F, 0});
    phBodySetAutoSleep(upper, 0);
    step(100);
    CHECK(phBodyGetSleep(lower) == 0);
    CHECK(phBodyGetSleep(upper) == 0);

    phBodySetAutoSleep(upper, 3);
    REQUIRE(stepUntilAsleep(upper));
    CHECK(phBodyGetSleep(lower) == 1);

    phBodyAddForce(upper, 1, 0, 0);
    step();
    CHECK(phBodyGetSleep(lower) == 0);
    CHECK(phBodyGetSleep(apart) == 1);
}

TEST_CASE_METHOD(FloorWorld, "A sleeper wakes at whatever could move it", "[sleep]") {
    const Change change = GENERATE(values<Change>({
        {"position", [](int body) { phBodySetPos(body, 0, 2, 0); }},
        {"rotation", [](int body) { phBodySetRot(body, 0, 10, 0); }},
        {"velocity", [](int body) { phBodySetVel(body, 1, 0, 0); }},
        {"omega", [](int body) { phBodySetOmega(body, 0, 1, 0); }},
        {"force", [](int body) { phBodyAddForce(body, 0.01F, 0, 0); }},
        {"torque", [](int body) { phBodyAddTorque(body, 0.01F, 0, 0); }},
        {"impulse", [](int body) { phBodyAddImpulse(body, 0, 0, 0, 1, 0, 0); }},
        {"mass", [](int body) { phBodySetMass(body, 2); }},
        {"mass centre", [](int body) { phBodySetMassCentre(body, 2, 0, 0); }},
        {"gravity mode", [](int body) { phBodySetGravityMode(body, 0); }},
        {"material", [](int body) { phBodySetMat(body, phMatCreate()); }},
        {"water", [](int body) { phBodySetWater(body, 0, 5, 0, 0, 1, 0, 2, 0, 0); }},
        {"sleep", [](int body) { phBodySetSleep(body, 0); }},
        {"auto-sleep", [](int body) { phBodySetAutoSleep(body, 0); }},
        {"gravity", [](int) { phWorldSetGravity(1, -9, 0); }},
        {"its pair's friction", [](int) { phMatSetFriction(0, 0, 0, 0); }},
        {"the default pair", [](int) { phMatSetDefCollidable(0); }},
        {"magnet", [](int) { phWorldMagnetize(0, 2, 0, 5, 1, 0, 0, 0); }},
        {"a hit",
         [](int) {
             moving({6, 0, 0}, ballAt({-0.8F, 0.5F, 0}, 0.29F));
         }},
    }));
    CAPTURE(change.first);
    const int cube = sleepingCube();
    change.second(cube);
    step();
    CHECK(phBodyGetSleep(cube) == 0);
}

TEST_CASE_METHOD(EmptyWorld, "A sleeper falls when its support is moved or destroyed", "[sleep]") {
    const int table = cubeAt({0, -0.5F, 0}, 0);
    const int cube = sleepingCube();
    SECTION("moved") {
        phBodySetPos(table, 10, 0, 0);
    }
    SECTION("destroyed") {
        phBodyDestroy(table);
    }
    step(30);
    CHECK(phBodyGetY(cube) < -0.5F);
}

TEST_CASE_METHOD(FloorWorld, "A setter that changes nothing wakes nothing", "[sleep]") {
    const int cube = cubeAt({0.1F, 1, 0.3F});
    phBodySetRot(cube, 5, 33, 7);
    REQUIRE(stepUntilAsleep(cube));
    const std::vector<float> before = stateOf(cube);
    at(position(cube), cube);
    phBodySetRot(cube, phBodyGetPitch(cube), phBodyGetYaw(cube), phBodyGetRoll(cube));
    moving(velocity(cube), cube);
    phBodySetOmega(cube, phBodyGetOmegaX(cube), phBodyGetOmegaY(cube), phBodyGetOmegaZ(cube));
    phBodyAddForce(cube, 0, 0, 0);
    phBodyAddRelForceAtRelPos(cube, 0, 0, 0, 1, 1, 1);
    phBodyAddTorque(cube, 0, 0, 0);
    phBodyAddImpulse(cube, 1, 1, 1, 0, 0, 0);
    phBodySetMass(cube, 1);
    phBodySetMassCentre(cube, 0, 0, 0);
    phBodySetMat(cube, 0);
    phBodySetGravityMode(cube, 1);
    phBodySetAutoSleep(cube, 1);
    phBodyDisableWater(cube);
    phBodySetData(cube, 9);
    phWorldSetGravity(0, -defaultGravity, 0);
    phMatSetDefElasticity(0.4F);
    step();
    CHECK(stateOf(cube) == before);
}

TEST_CASE_METHOD(EmptyWorld, "A body put to sleep stays so in mid-air, through set-up calls", "[sleep]") {
    const int cube = moving({1, 0, 0}, undamped(cubeAt({0, 0, 0})));
    phBodySetSleep(cube, 7);
    phBodySetPos(cube, 0, 5, 0);
    phBodySetRot(cube, 0, 45, 0);
    phBodySetMass(cube, 3);
    phBodySetMat(cube, phMatCreate());
    phBodySetAutoSleep(cube, 0);
    phBodyAddForce(cube, 0, 0, 0);
    phWorldSetGravity(0, -6, 0);
    step(10);
    CHECK(phBodyGetSleep(cube) == 1);
    CHECK_THAT(position(cube), IsNear({0, 5, 0}, 0));

    phBodySetSleep(cube, 0);
    step();
    CHECK_THAT(velocity(cube), IsNear({1, -0.1F, 0}));
}

TEST_CASE_METHOD(SpaceWorld, "A body put to sleep wakes at a push or a hit", "[sleep]") {
    const Change change = GENERATE(values<Change>({
        {"force", [](int body) { phBodyAddForce(body, 60, 0, 0); }},
        {"impulse", [](int body) { phBodyAddImpulse(body, 0, 0, 0, 1, 0, 0); }},
        {"velocity", [](int body) { phBodySetVel(body, 1, 0, 0); }},
        {"a hit",
         [](int) {
             moving({2, 0, 0}, ballAt({-1.1F, 0, 0}));
         }},
    }));
    CAPTURE(change.first);
    const int cube = cubeAt({0, 0, 0});
    phBodySetSleep(cube, 1);
    change.second(cube);
    step(10);
    CHECK(phBodyGetSleep(cube) == 0);
    CHECK(phBodyGetVelX(cube) > 0.9F);
}

TEST_CASE_METHOD(EmptyWorld, "A body put to sleep is static to one that rests on it", "[sleep]") {
    const int shelf = cubeAt({0, -0.5F, 0});
    phBodySetSleep(shelf, 1);
    const int cube = sleepingCube();
    CHECK(phBodyGetSleep(shelf) == 1);
    CHECK_THAT(position(shelf), IsNear({0, -0.5F, 0}, 0));
    CHECK(phBodyGetY(cube) == about(0.5, 5e-4));
}
