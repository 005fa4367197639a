// What rays, sweeps and overlaps have in common.
#include "api/checks.hpp"
#include "api/queries/shapes.hpp"

using namespace nwphx;
using namespace nwphx::test;

namespace {

/// A query of each kind, down the Y axis, and the first body that each finds.
std::array<int, 3> foundDownward(int mask, int skipped) {
    const Probe ball{Probe::Kind::Sphere, {1, 1, 1}, Vec3::Zero(), mask, skipped};
    const Probe column{Probe::Kind::Box, {1, 20, 1}, Vec3::Zero(), mask, skipped};
    const int hit = phRayCastEx(0, 9, 0, 0, -9, 0, mask, skipped);
    CHECK(hit == (phRayGetBody() != 0 ? 1 : 0));
    const std::vector<int> overlapped = column.bodiesAt({0, 0, 0});
    return {phRayGetBody(), ball.firstBody({0, 9, 0}, {0, -9, 0}),
            overlapped.empty() ? 0 : overlapped.back()};
}

std::array<int, 3> thrice(int body) {
    return {body, body, body};
}

}  // namespace

TEST_CASE_METHOD(FloorWorld, "A query skips one body, which may be the floor", "[queries]") {
    const ScopedOption option("ray_result", "body", "flag");
    const int floor = floorHandle();
    CHECK(foundDownward(-1, floor) == thrice(0));
    const int cube = cubeAt({0, 3, 0});
    CHECK(foundDownward(-1, 0) == thrice(cube));
    CHECK(foundDownward(-1, cube) == thrice(floor));
    CHECK(foundDownward(0, 0) == thrice(0));
    phBodySetRayCasting(cube, 0);
    CHECK(foundDownward(-1, 0) == std::array{floor, cube, cube});
}

TEST_CASE_METHOD(EmptyWorld, "A query finds the groups of its mask, and no trigger", "[queries]") {
    const int low = cubeAt({0, 0, 0});
    const int high = cubeAt({0, 3, 0}, 0);
    phBodySetGroup(low, 6, 0);
    phBodySetGroup(high, INT32_MIN, -1);
    CHECK(foundDownward(-1, 0) == thrice(high));
    CHECK(foundDownward(3, 0) == thrice(low));
    CHECK(foundDownward(9, 0) == thrice(0));
    phBodySetGroup(high, 0, 0);
    CHECK(foundDownward(-1, 0) == thrice(low));
    CHECK(bodyOnRay({0, 9, 0}, {0, -9, 0}) == high);
    phBodySetGroup(high, 1, -1);
    phBodySetTrigger(high, 1);
    CHECK(foundDownward(-1, 0) == thrice(low));
    CHECK(bodyOnRay({0, 9, 0}, {0, -9, 0}) == low);
}

TEST_CASE_METHOD(EmptyWorld, "A query finds no tire", "[queries]") {
    const int vehicle = phJointVehicleCreate(0, 1, 0, cubeAt({3, 0, 0}, 100));
    REQUIRE(phJointVehicleAddTire(vehicle, -3, 0, 0, 1, 0, 0, 20, 0.3F, 0.4F, 40, 400, 0.2F, 0) == 1);
    CHECK(foundDownward(-1, 0) == thrice(0));
}

TEST_CASE_METHOD(EmptyWorld, "A hit has the triangle's material, or else the body's", "[queries]") {
    const int ice = phMatCreate();
    const int stone = phMatCreate();
    const std::array given{-1, ice, 0, -1};
    phLevelBuildBegin();
    phLevelSetMat(ice);
    phLevelBuildBegin();
    for (int i = 0; i < 4; ++i) {
        if (i > 0) phLevelSetMat(given[i]);
        addParallelogram({2.0F * static_cast<float>(i) - 1, 0, -1}, {0, 0, 2}, {2, 0, 0});
    }
    phBodySetMat(phLevelBuildEnd(), stone);
    phBodySetMat(cubeAt({8, -0.5F, 0}), ice);
    const std::array expected{stone, ice, 0, stone, ice, 0};
    for (int i = 0; i < 6; ++i) {
        const float x = 2.0F * static_cast<float>(i);
        phRayCast(x, 3, 0, x, -9, 0);
        CHECK(phRayGetMat() == expected[i]);
        CHECK(phRayGetDistance() == about(i < 5 ? 3 : 0));
        phSweepSphere(0.5F, x, 3, 0, x, -9, 0, -1, 0);
        CHECK(phSweepGetMat() == expected[i]);
    }
}

TEST_CASE_METHOD(EmptyWorld, "A level's material must exist, and the level be begun", "[queries][errors]") {
    phLevelSetMat(0);
    CHECK_THAT(takeError(), names("phLevelSetMat", "phLevelBuildBegin"));
    phLevelBuildBegin();
    phLevelSetMat(GENERATE(-2, 1, 65535));
    CHECK_THAT(takeError(), names("phLevelSetMat", "is not a material"));
}

TEST_CASE_METHOD(FloorWorld, "Queries wake nothing, and see a body where it is now", "[queries]") {
    const int cube = sleepingCube();
    const std::vector<float> before = stateOf(cube);
    CHECK(foundDownward(-1, 0) == thrice(cube));
    CHECK(stateOf(cube) == before);
    at({5, 3, 0}, cube);
    CHECK(foundDownward(-1, floorHandle()) == thrice(0));
    CHECK(unitProbe(0).firstBody({5, 9, 0}, {5, 0, 0}) == cube);
    phBodyDestroy(cube);
    CHECK(phSweepGetBody() == 0);
    CHECK(phSweepGetDistance() == about(5));
}

TEST_CASE_METHOD(EmptyWorld, "A refused query leaves the last report", "[queries][errors]") {
    const int cube = cubeAt({0, 0, 0});
    REQUIRE(foundDownward(-1, 0) == thrice(cube));
    const Vec3 stop = sweepStop();
    const int gone = cubeAt({0, 5, 0});
    phBodyDestroy(gone);
    Probe probe = unitProbe(GENERATE(0, 1, 2));
    const auto checkRefused = [&](const Vec3& place, const std::string& cause) {
        CHECK(probe.sweep({5, 0, 0}, place) == 0);
        CHECK_THAT(takeError(), Catch::Contains(cause));
        CHECK(probe.overlapCount(place) == 0);
        CHECK_THAT(takeError(), Catch::Contains(cause));
    };
    checkRefused({9, notANumber, 0}, "is not a number");
    checkRefused({9, 0, 2e18F}, "is too large");
    probe.skipped = gone;
    checkRefused({9, 0, 0}, "skipBody");
    probe.skipped = 0;
    probe.sizes.x() = infinity;
    checkRefused({9, 0, 0}, "is infinite");
    CHECK(phRayCastEx(5, 0, 0, 9, 0, 0, -1, 7) == 0);
    CHECK_THAT(takeError(), names("phRayCastEx", "skipBody"));
    CHECK(std::array{phRayGetBody(), phSweepGetBody(), phOverlapGetBody(0)} == thrice(cube));
    CHECK(sweepStop() == stop);
}

TEST_CASE_METHOD(FloorWorld, "A query's sizes are read as a body's are", "[queries]") {
    Probe probe = unitProbe(GENERATE(0, 1, 2));
    probe.sizes *= -1;
    REQUIRE(probe.sweep({0, 3, 0}, {0, -3, 0}) == 1);
    CHECK(phSweepGetStopY() == about(0.5));
    probe.sizes.setZero();
    REQUIRE(probe.sweep({0, 3, 0}, {0, -3, 0}) == 1);
    CHECK(phSweepGetStopY() == about(0, 0.002));
}
