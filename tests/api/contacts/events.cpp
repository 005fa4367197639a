#include "support/events.hpp"

#include "api/checks.hpp"
#include "scenes/vehicles/vehicle.hpp"

using namespace nwphx;
using namespace nwphx::test;

namespace {

int triggerAt(const Vec3& place, const Vec3& sizes) {
    const int zone = at(place, phBodyCreateBox(sizes.x(), sizes.y(), sizes.z(), 0));
    phBodySetTrigger(zone, 1);
    return zone;
}

}  // namespace

TEST_CASE_METHOD(SpaceWorld, "A touch tells its impulse, speed, place, normal and material", "[events]") {
    const int wall = cubeAt({3, 0, 0}, 0);
    const int material = phMatCreate();
    phBodySetMat(wall, material);
    const int ball = moving({7, 0, 0}, undamped(ballAt({0, 0.25F, 0}, 0.5F, 2)));
    REQUIRE(stepUntilTold(Told::Began));
    CHECK(phEventGetBody1() == ball);
    CHECK(phEventGetBody2() == wall);
    CHECK(phEventGetImpulse() == about(2 * 7 * 1.4, 0.01));
    CHECK(phEventGetSpeed() == about(7));
    CHECK_THAT(eventPosition(), IsNear({2.5F, 0.25F, 0}, 1e-3F));
    CHECK_THAT(Vec3(phEventGetNX(), phEventGetNY(), phEventGetNZ()), IsNear({-1, 0, 0}));
    CHECK(phEventGetMat() == material);
    CHECK(eventsAfter(5) == ToldEvents{{Told::Ended, ball, wall}});
    CHECK(phEventGetBody1() == 0);
}

TEST_CASE_METHOD(FloorWorld, "Sleeping, waking and sliding cause no events", "[events]") {
    const int lower = cubeAt({0, 0.5F, 0});
    const int upper = cubeAt({0, 1.5F, 0});
    triggerAt({0, 1, 0}, {20, 0.2F, 20});
    CHECK(eventsAfter(1).size() == 4);
    REQUIRE(stepUntilAsleep(upper));
    phBodySetSleep(upper, 0);
    CHECK(eventsAfter(100).empty());
    phBodySetSleep(lower, 1);
    CHECK(eventsAfter(100).empty());
    for (const int body : {lower, upper}) phBodySetVel(body, 1, 0, 0);
    CHECK(eventsAfter(200).empty());
}

TEST_CASE_METHOD(FloorWorld, "A body that is taken away ends its touches and leaves its triggers",
                 "[events]") {
    const int zone = triggerAt({0, 1, 0}, {3, 1, 3});
    const int cube = sleepingCube();
    const int floor = floorHandle();
    CHECK(eventsAfter(0) == ToldEvents{{Told::Began, cube, floor}, {Told::Entered, zone, cube}});
    SECTION("destroyed") {
        phBodyDestroy(cube);
    }
    SECTION("disabled") {
        phBodySetEnabled(cube, 0);
    }
    SECTION("teleported") {
        phBodyTeleport(cube, 0, 50, 0, 0, 0, 0);
    }
    SECTION("put in no group") {
        phBodySetGroup(cube, 0, 0);
    }
    CHECK(eventsAfter(2) == ToldEvents{{Told::Ended, cube, floor}, {Told::Left, zone, cube}});
}

TEST_CASE_METHOD(SpaceWorld, "A trigger stops nothing, and tells when a body's shape enters and leaves",
                 "[events]") {
    const int zone = ballAt({0, 0, 0}, 1, 0);
    phBodySetTrigger(zone, 1);
    CHECK(phBodyGetTrigger(zone) == 1);
    cubeAt({0, 0, 1}, 0);
    const int ball = moving({0.6F, 0, 0}, undamped(ballAt({-2, 1.2F, 0})));
    REQUIRE(stepUntilTold(Told::Entered));
    CHECK(phEventGetBody1() == zone);
    CHECK(phEventGetBody2() == ball);
    CHECK_THAT(eventPosition(), IsNear({-0.9F, 1.2F, 0}, 0.015F));
    REQUIRE(stepUntilTold(Told::Left));
    CHECK_THAT(eventPosition(), IsNear({0.9F, 1.2F, 0}, 0.015F));
    CHECK_THAT(velocity(ball), IsNear({0.6F, 0, 0}, 0));
    CHECK(bodyOnRay({0, 5, 0}, {0, -5, 0}) == 0);
}

TEST_CASE_METHOD(SpaceWorld, "A trigger notices a bullet, a kinematic body, and its own end", "[events]") {
    const int zone = triggerAt({0, 0, 0}, {0.1F, 4, 4});
    const int bullet = moving({600, 0, 0}, ballAt({-5, 1, 0}, 0.05F));
    CHECK(eventsAfter(3) == ToldEvents{{Told::Entered, zone, bullet}, {Told::Left, zone, bullet}});

    const int platform = cubeAt({3, 0, 0});
    phBodySetKinematic(platform, 1);
    step();
    phBodySetPos(platform, 0, 0, 0);
    CHECK(eventsAfter(3) == ToldEvents{{Told::Entered, zone, platform}});
    SECTION("destroyed") {
        phBodyDestroy(zone);
    }
    SECTION("made solid") {
        phBodySetTrigger(zone, 0);
    }
    SECTION("moved") {
        phBodySetPos(zone, 0, 9, 0);
    }
    CHECK(eventsAfter(3) == ToldEvents{{Told::Left, zone, platform}});
}

TEST_CASE_METHOD(EmptyWorld, "A body that leaves the world is told of once each time", "[events]") {
    phWorldSetSize(-10, -10, -10, 10, 10, 10);
    const int ball = ballAt({0, 0, 0});
    const int inStore = ballAt({5, 0, 0});
    phBodySetEnabled(inStore, 0);
    CHECK(eventsAfter(200) == ToldEvents{{Told::LeftWorld, ball, 0}});
    phBodyTeleport(ball, 0, 0, 0, 0, 0, 0);
    CHECK(eventsAfter(200) == ToldEvents{{Told::LeftWorld, ball, 0}});
}

TEST_CASE_METHOD(VehicleGround, "A vehicle's tires touch as their chassis, once", "[events]") {
    const TestVehicle car;
    CHECK(eventsAfter(60) == ToldEvents{{Told::Began, car.chassis, ground}});
    phBodyDestroy(car.chassis);
    CHECK(eventsAfter(1) == ToldEvents{{Told::Ended, car.chassis, ground}});
}

TEST_CASE_METHOD(SpaceWorld, "An unread queue keeps only its newest events", "[events]") {
    const int zone = triggerAt({0, 0, 0}, {300, 1, 1});
    int last = 0;
    for (int i = 0; i < 100; ++i) last = ballAt({2 * static_cast<float>(i - 50), 0, 0});
    for (int i = 0; i < 100; ++i) {
        phBodyTeleport(zone, 0, i % 2 == 0 ? 0 : 9, 0, 0, 0, 0);
        step();
    }
    const ToldEvents events = eventsAfter(1);
    REQUIRE(events.size() == 4096);
    CHECK(events.back() == ToldEvent{Told::Left, zone, last});
}
