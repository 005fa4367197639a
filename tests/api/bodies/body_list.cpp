// Listing, copying and switching off bodies.
#include <set>

#include "api/checks.hpp"
#include "scenes/vehicles/vehicle.hpp"
#include "support/joints.hpp"

using namespace nwphx;
using namespace nwphx::test;

namespace {

std::set<int> listedBodies() {
    std::set<int> bodies;
    for (int i = 0; i < phWorldGetBodyCount(); ++i) bodies.insert(phWorldGetBody(i));
    return bodies;
}

}  // namespace

TEST_CASE_METHOD(FloorWorld, "The list has each of the game's bodies", "[body_list]") {
    CHECK(phWorldGetBodyCount() == 0);
    const int first = cubeAt({9, 1, 0});
    const TestVehicle car;
    const int last = phBodyCreateNull(0);
    phBodySetEnabled(last, 0);
    CHECK(listedBodies() == std::set{first, car.chassis, last});
    phBodyDestroy(first);
    CHECK(listedBodies() == std::set{car.chassis, last});
    CHECK(phBodyExists(first) + phBodyExists(car.handle) + phBodyExists(0) == 0);
    CHECK(phBodyExists(last) == 1);
    CHECK(phWorldGetBody(2) == 0);
    CHECK_THAT(takeError(), names("phWorldGetBody", "index 2"));
    for (int i = phWorldGetBodyCount() - 1; i >= 0; --i) phBodyDestroy(phWorldGetBody(i));
    CHECK(phWorldGetBodyCount() == 0);
}

TEST_CASE_METHOD(FloorWorld, "A disabled body is out of the simulation and all queries until it is back",
                 "[body_list]") {
    const int lower = at({0, 0.5F, 0}, phBodyCreateBox(1, 1, 1, GENERATE(0.0F, 1.0F)));
    const int upper = cubeAt({0, 1.5F, 0});
    REQUIRE(stepUntilAsleep(upper));
    phBodySetEnabled(lower, 0);
    CHECK(phBodyGetEnabled(lower) == 0);
    CHECK(bodyOnRay({-5, 0.5F, 0}, {5, 0.5F, 0}) == 0);
    phBodySetPos(lower, 5, 0.5F, 0);
    phBodyAddForce(lower, 1000, 0, 0);
    step(180);
    CHECK(phBodyGetY(upper) == about(0.5, 0.002));
    CHECK_THAT(position(lower), IsNear({5, 0.5F, 0}, 0));

    phBodySetEnabled(lower, 1);
    CHECK(bodyOnRay({5, 5, 0}, {5, 0, 0}) == lower);
    phBodySetPos(upper, 5, 1.6F, 0);
    step(120);
    CHECK(phBodyGetY(upper) == about(1.5, 0.002));
}

TEST_CASE_METHOD(EmptyWorld, "A disabled body's joints hold nothing until it is back", "[body_list]") {
    const int hook = cubeAt({0, 2, 0}, 0);
    const int load = undamped(cubeAt({0, 0, 0}, 2));
    const int joint = ballJoint({0, 1, 0}, load, hook);
    REQUIRE(stepUntilAsleep(load));
    phBodySetEnabled(hook, 0);
    phBodyAddForce(load, 120, 0, 0);
    step(6);
    CHECK_THAT(velocity(load), IsNear({1, -0.1F * defaultGravity, 0}));
    CHECK(phJointBallGetForce(joint) == 0);
    phBodySetPos(load, 0, 0, 0);
    phBodySetVel(load, 0, 0, 0);
    phBodySetEnabled(hook, 1);
    step(30);
    CHECK(phJointBallGetForce(joint) == about(2 * defaultGravity, 0.005));
}

TEST_CASE_METHOD(VehicleGround, "A disabled vehicle takes its tires along", "[body_list]") {
    const TestVehicle car;
    step(120);
    const float height = phBodyGetY(car.chassis);
    phBodySetEnabled(car.chassis, 0);
    const int ball = ballAt(car.hub(1) + Vec3(0, 1, 0), 0.1F);
    step(180);
    CHECK(phBodyGetY(ball) == about(0.1, 0.002));
    phBodyDestroy(ball);
    phBodySetEnabled(car.chassis, 1);
    step(120);
    CHECK(phBodyGetY(car.chassis) == about(height, 0.002));
}

TEST_CASE_METHOD(FloorWorld, "A copy has its original's settings and density, at its scale", "[body_list]") {
    const int original = moving({1, 0, 0}, at({3, 4, 5}, phBodyCreateBox(1, 2, 3, 6)));
    phBodySetMat(original, phMatCreate());
    phBodySetGroup(original, 4, 5);
    phBodySetData(original, 77);
    phBodySetEnabled(original, 0);
    const int copy = phBodyCopy(original, 2);
    CHECK(phBodyGetMass(copy) == about(48));
    CHECK(phBodyGetVolume(copy) == about(48));
    CHECK_THAT(moments(copy), IsNear(32 * moments(original), 1e-3F));
    CHECK_THAT(position(copy), IsNear({3, 4, 5}, 0));
    CHECK_THAT(velocity(copy), IsNear({0, 0, 0}, 0));
    CHECK(phBodyGetMat(copy) == phBodyGetMat(original));
    CHECK(phBodyGetMask(copy) == 5);
    CHECK(phBodyGetData(copy) == 77);
    phBodyDestroy(original);
    REQUIRE(stepUntilAsleep(copy));
    CHECK(phBodyGetY(copy) == about(2, 0.002));

    for (const float scale : {0.0F, -1.0F, 1e9F, 1e-12F}) {
        CHECK(phBodyCopy(copy, scale) == 0);
        CHECK_THAT(takeError(), names("phBodyCopy", "scale"));
    }
}

TEST_CASE_METHOD(EmptyWorld, "A copy of a level or terrain bears bodies at its scale", "[body_list]") {
    const int original = makeGround(GENERATE(Ground::Level, Ground::Terrain), 4);
    const int copy = at(3 * position(original), phBodyCopy(original, 3));
    phBodyDestroy(original);
    const int inside = cubeAt({5.4F, 1, 0});
    const int outside = cubeAt({6.6F, 1, 0});
    REQUIRE(stepUntilAsleep(inside));
    CHECK(phBodyIsCollidedWith(inside, copy) == 1);
    CHECK(phBodyGetY(outside) < -1);
}
