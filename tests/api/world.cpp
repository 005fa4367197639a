#include "api/checks.hpp"
#include "support/fixture.hpp"

using namespace nwphx;
using namespace nwphx::test;

TEST_CASE_METHOD(EmptyWorld, "A free body gains speed first and then moves", "[world]") {
    const int body = undamped(cubeAt({0, 0, 0}));
    step(30);
    CHECK_THAT(velocity(body), IsNear({0, -defaultGravity * 30 * frameTime, 0}));
    CHECK_THAT(position(body), IsNear({0, -defaultGravity * square(frameTime) * 30 * 31 / 2, 0}));
}

TEST_CASE_METHOD(EmptyWorld, "Gravity may point any way", "[world]") {
    const int body = cubeAt({0, 0, 0}, 7);
    phWorldSetGravity(6, 12, -18);
    step();
    CHECK_THAT(velocity(body), IsNear({0.1F, 0.2F, -0.3F}));
}

TEST_CASE_METHOD(SpaceWorld, "A step is clamped to 1/600..1/60 of a second", "[world]") {
    const auto [asked, taken] = GENERATE(table<float, float>(
        {{1, 1.0F / 60}, {0.01F, 0.01F}, {0.0001F, 1.0F / 600}, {0, 1.0F / 600}, {-5, 1.0F / 600}}));
    const int body = moving({60, 0, 0}, undamped(cubeAt({0, 0, 0})));
    phWorldStep(asked);
    CHECK(phBodyGetX(body) == about(60 * taken, 1e-5));
}

TEST_CASE_METHOD(FloorWorld, "A new world replaces the old one and starts from the defaults", "[world]") {
    const int old = cubeAt({0, 3, 0});
    phMatCreate();
    phWorldSetGravity(1, 1, 1);
    phWorldSetSize(5, 5, 5, 6, 6, 6);
    phLevelBuildBegin();
    REQUIRE(floorHandle() != 0);

    phWorldCreate(0);
    CHECK(phRayGetBody() == 0);
    CHECK(floorHandle() == 0);
    CHECK(phMatCreate() == 1);
    const int body = cubeAt({0, 0, 0});
    step();
    CHECK_THAT(velocity(body), IsNear({0, -defaultGravity * frameTime, 0}));
    CHECK(phBodyGetY(old) == 0);
    CHECK_THAT(takeError(), names("phBodyGetY", "destroyed"));
    CHECK(phLevelBuildEnd() == 0);
    CHECK_THAT(takeError(), names("phLevelBuildEnd", "phLevelBuildBegin"));
}

TEST_CASE_METHOD(EmptyWorld, "The key of phWorldCreate is never read", "[world]") {
    phWorldCreateWithKey(-3, reinterpret_cast<const char*>(1));
    CHECK(floorHandle() != 0);
}

TEST_CASE_METHOD(FloorWorld, "The floor is endless and solid below y = 0", "[world][floor]") {
    const int far = cubeAt({-9000, 1, 9000});
    const int sunk = cubeAt({0, -3, 0});
    step(600);
    CHECK(phBodyGetY(far) == about(0.5, 5e-4));
    CHECK(phBodyGetY(sunk) == about(0.5, 5e-4));
}

TEST_CASE_METHOD(FloorWorld, "The floor takes the getters and the material, data and ray commands",
                 "[floor]") {
    const int floor = floorHandle();
    CHECK(floor % 2 == 1);
    CHECK(phBodyGetMat(floor) == 0);
    CHECK(phBodyGetMass(floor) == 0);
    CHECK(phBodyGetVolume(floor) == 0);
    CHECK(phBodyGetEntity(floor) == 0);
    CHECK_THAT(position(floor), IsNear({0, 0, 0}, 0));
    phBodySetMat(floor, phMatCreate());
    CHECK(phBodyGetMat(floor) == 1);
    phBodySetData(floor, 42);
    CHECK(phBodyGetData(floor) == 42);
    phBodySetRayCasting(floor, 0);
    CHECK(floorHandle() == 0);
}

TEST_CASE_METHOD(FloorWorld, "The floor refuses every other command", "[floor]") {
    const int floor = floorHandle();
    const std::vector<float> before = stateOf(floor);
    phBodySetPos(floor, 0, 1, 0);
    CHECK_THAT(takeError(), names("phBodySetPos", "is the floor"));
    phBodySetRot(floor, 10, 0, 0);
    CHECK_THAT(takeError(), names("phBodySetRot", "is the floor"));
    phBodySetVel(floor, 1, 0, 0);
    CHECK_THAT(takeError(), names("phBodySetVel", "is the floor"));
    phBodySetMass(floor, 1);
    CHECK_THAT(takeError(), names("phBodySetMass", "is the floor"));
    phBodySetEntity(floor, 0);
    CHECK_THAT(takeError(), names("phBodySetEntity", "is the floor"));
    phBodyDestroy(floor);
    CHECK_THAT(takeError(), names("phBodyDestroy", "is the floor"));
    CHECK(stateOf(floor) == before);
}

TEST_CASE_METHOD(EmptyWorld, "The world's box starts at 10,000 on each side", "[world]") {
    const int straddling = cubeAt({10'000.4F, 0, 0});
    const int outside = cubeAt({0, 0, -10'002});
    step(5);
    CHECK(phBodyGetY(straddling) < 0);
    CHECK(phBodyGetY(outside) == 0);
}

TEST_CASE_METHOD(SpaceWorld, "A body stops outside the world's box", "[world]") {
    phWorldSetSize(5, -5, 5, -5, 5, -5);  // the corners are partly swapped
    const int body = moving({6, 0, 0}, undamped(cubeAt({0, 0, 0})));
    step(120);
    const float stop = phBodyGetX(body);
    CHECK(stop > 5.49F);
    CHECK(stop < 6);
    CHECK(phBodyGetSleep(body) == 1);

    SECTION("and resumes when it is moved back in") {
        phBodySetPos(body, 0, 0, 0);
        step(10);
        CHECK(phBodyGetX(body) == about(1));
    }
    SECTION("and resumes when the box grows") {
        phWorldSetSize(-50, -50, -50, 50, 50, 50);
        step(10);
        CHECK(phBodyGetX(body) == about(stop + 1));
    }
}

TEST_CASE_METHOD(FloorWorld, "Every solver and friction model holds a box up and stops its slide",
                 "[world]") {
    phWorldSetSolverModel(GENERATE(-1, 0, 1, 2, 8, INT32_MAX));
    phWorldSetFrictionModel(GENERATE(0, 1));
    const int cube = undamped(cubeAt({0, 0.5F, 0}));
    step(5);
    phBodySetVel(cube, 3, 0, 0);
    step(90);
    CHECK_THAT(position(cube), IsNear({square(3.0F) / (2 * 0.5F * defaultGravity), 0.5F, 0}, 0.05F));
}

TEST_CASE_METHOD(SpaceWorld, "A magnet pulls the bodies in its radius for one step", "[world]") {
    const int close = undamped(cubeAt({3, 1, 0}, 2));
    const int distant = cubeAt({1, 1, 6});
    const int fixed = cubeAt({1, -1, 0}, 0);
    const auto [sign, cap, force] =
        GENERATE(table<float, float, float>({{1, 0, 6}, {1, -1, 6}, {1, 4, 4}, {-1, 0, -6}, {-1, 4, -4}}));
    phWorldMagnetize(1, 1, 0, 5, sign * 1, sign * 4, sign * 12, cap);  // at 2: 1 + 4/2 + 12/4
    step(2);
    CHECK_THAT(velocity(close), IsNear({-force / 2 * frameTime, 0, 0}, 1e-6F));
    CHECK_THAT(velocity(distant), IsNear({0, 0, 0}, 0));
    CHECK_THAT(velocity(fixed), IsNear({0, 0, 0}, 0));
}

TEST_CASE_METHOD(SpaceWorld, "A magnet at a body's very centre leaves it still", "[world]") {
    const int body = cubeAt({0, 0, 0});
    phWorldMagnetize(0, 0, 0, 5, 1, 1, 1, 0);
    step();
    CHECK_THAT(velocity(body), IsNear({0, 0, 0}, 0));
}
