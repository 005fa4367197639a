#include "api/checks.hpp"
#include "api/queries/shapes.hpp"

using namespace nwphx;
using namespace nwphx::test;

TEST_CASE_METHOD(EmptyWorld, "A sweep lands on any ground, on its internal edges too, and at any slant",
                 "[sweeps]") {
    const Probe probe = unitProbe(GENERATE(0, 1, 2));
    const Ground kind = GENERATE(from_range(allGrounds));
    CAPTURE(probe.kind, nameOf(kind));
    const int ground = makeGround(kind);
    for (const Vec3& back : {Vec3(0, 3, 0), Vec3(3, 3, 0), Vec3(2, 1, -2), Vec3(5, 0.1F, 1)}) {
        for (const Vec3& stop : {Vec3(0, 0.5F, 0), Vec3(0.5F, 0.5F, 0.5F), Vec3(0.3F, 0.5F, 1.1F)}) {
            CAPTURE(back, stop);
            REQUIRE(probe.firstBody(stop + back, stop - 0.5F * back) == ground);
            CHECK(phSweepGetDistance() == about(back.norm(), 1e-3));
            CHECK(phSweepGetStopY() == about(0.5, 2e-5));
            CHECK_THAT(sweepStop(), IsNear(stop, 1e-3F));
            CHECK_THAT(sweepNormal(), IsNear({0, 1, 0}));
            CHECK(phSweepGetY() == about(0));
            CHECK((sweepPoint() - stop).cwiseAbs().maxCoeff() < 0.501F);
        }
    }
    CHECK(probe.firstBody({0, 3, 0}, {1, 0.501F, 2}) == 0);
    CHECK(sweepStop() == Vec3(1, 0.501F, 2));
    CHECK((sweepPoint().isZero(0) && sweepNormal().isZero(0) && phSweepGetDistance() == 0));
}

TEST_CASE_METHOD(EmptyWorld, "A sweep meets a ball and a box's edge where geometry says", "[sweeps]") {
    const int index = GENERATE(0, 1, 2);
    const Probe probe = unitProbe(index);
    const bool isBox = probe.kind == Probe::Kind::Box;
    const int ball = ballAt({0, 0, 0}, 2);
    REQUIRE(probe.firstBody({-9, isBox ? 1.7F : 1.5F, 0}, {9, isBox ? 1.7F : 1.5F, 0}) == ball);
    CHECK(phSweepGetStopX() == about(isBox ? -2.1 : -2));
    CHECK_THAT(sweepPoint(), IsNear({-1.6F, 1.2F, 0}));
    CHECK_THAT(sweepNormal(), IsNear({-0.8F, 0.6F, 0}));
    CHECK(probe.firstBody({-9, 2.501F, 0}, {9, 2.501F, 0}) == 0);

    const int cube = cubeAt({0, 10, 0});
    REQUIRE(probe.firstBody({-9, 10.8F, 0}, {9, 10.8F, 0}) == cube);
    CHECK(phSweepGetStopX() == about(isBox ? -1 : -0.9));
    CHECK_THAT(sweepNormal(), IsNear(isBox ? Vec3(-1, 0, 0) : Vec3(-0.8F, 0.6F, 0)));
    phBodySetRot(cube, 0, 0, 45);
    REQUIRE(probe.firstBody({-9, 10, 0}, {9, 10, 0}) == cube);
    CHECK(phSweepGetStopX() == about(-0.5 - std::sqrt(0.5)));
}

TEST_CASE_METHOD(EmptyWorld, "A sweep passes the gap in a compound, if it fits", "[sweeps]") {
    const Probe probe = unitProbe(GENERATE(0, 1, 2));
    const int wide = twinSlabs(1);
    CHECK(probe.firstBody({0, 3, 0}, {0, -9, 0}) == 0);
    CHECK(probe.firstBody({2, 3, 0}, {2, -9, 0}) == wide);
    CHECK(phSweepGetDistance() == about(2.5));
    const int narrow = at({0, -5, 0}, twinSlabs(0.6F));
    CHECK(probe.firstBody({0, 3, 0}, {0, -9, 0}) == narrow);
    CHECK(phSweepGetStopY() == about(probe.kind == Probe::Kind::Box ? -4.5 : -4.6));
}

TEST_CASE_METHOD(FloorWorld, "A swept shape has its angles, and a capsule lies along its Y",
                 "[sweeps][options]") {
    const ScopedOption option("round_axis", GENERATE("x", "y"), "y");
    phSweepCapsule(0.5F, 3, 0, 0, 0, 0, 5, 0, 0, 0, 0, -1, 0);
    CHECK(phSweepGetStopY() == about(1.5));
    phSweepCapsule(0.5F, 3, 0, 0, 60, 0, 5, 0, 0, 0, 0, -1, 0);
    CHECK(phSweepGetStopY() == about(1));
    phSweepBox(2, 4, 1, 0, 0, 30, 0, 5, 0, 0, 0, 0, -1, 0);
    CHECK(phSweepGetStopY() == about(0.5 + std::sqrt(3)));
}

TEST_CASE_METHOD(EmptyWorld, "A shape slides along or leaves its ground, and cannot go into it", "[sweeps]") {
    const Probe probe = unitProbe(GENERATE(0, 1, 2));
    const float y = 0.5F - GENERATE(0.0F, 1e-5F, 2e-3F, 0.03F);
    const Ground kind = GENERATE(from_range(allGrounds));
    CAPTURE(probe.kind, y, nameOf(kind));
    const int ground = makeGround(kind);
    const int wall = at({7, 0, 0}, phBodyCreateBox(1, 9, 9, 0));
    for (const float x : {0.0F, -0.499F, 0.37F}) {
        CHECK(probe.firstBody({x, y, 0}, {5, y, 3}) == 0);
        CHECK(probe.firstBody({x, y, 0}, {x, 2, 0}) == 0);
        CHECK(probe.firstBody({x, y, 0}, {x, y, 0}) == 0);
        CHECK(probe.firstBody({x, y, 0}, {9, y, 0}) == wall);
        CHECK(phSweepGetStopX() == about(6));
        CHECK(probe.firstBody({x, y, 0}, {3, y - 0.1F, 0}) == ground);
        CHECK(phSweepGetDistance() == 0);
        CHECK_THAT(sweepNormal(), IsNear({0, 1, 0}));
    }
}

TEST_CASE_METHOD(EmptyWorld, "A sliding shape catches on no internal edge between parts or bodies",
                 "[sweeps]") {
    const Probe probe = unitProbe(GENERATE(0, 1, 2));
    const float y = 0.5F - GENERATE(0.0F, 2e-3F);
    twinSlabs(0);
    at({8, -1, 0}, phBodyCreateBox(8, 2, 8, 0));
    at({16, 0, 0}, flatLevel(8, 1));
    for (const float x : {-3.0F, -0.499F, 3.5F}) CHECK(probe.firstBody({x, y, 0}, {30, y, 0}) == 0);
    const int pebble = at({10, 0, 0}, phBodyCreateBox(0.1F, 0.02F, 0.1F, 0));
    CHECK(probe.firstBody({-3, y, 0}, {30, y, 0}) == pebble);
}

TEST_CASE_METHOD(EmptyWorld, "A shape slides along the slope that it has stopped on", "[sweeps]") {
    const Probe probe = unitProbe(GENERATE(0, 1, 2));
    const Vec3 middle(300, -200, 100);
    const int slope = at(middle, makeGround(GENERATE(Ground::Box, Ground::Level)));
    phBodySetRot(slope, 20, 30, 10);
    Dice dice;
    for (int i = 0; i < 50; ++i) {
        const Vec3 above = middle + Vec3{dice(), 5, dice()};
        REQUIRE(probe.firstBody(above, above - Vec3(0, 9, 0)) == slope);
        const Vec3 stop = sweepStop();
        CHECK(probe.firstBody(stop, stop + axes(slope) * Vec3{5 * dice(), 0, 5 * dice()}) == 0);
    }
}

TEST_CASE_METHOD(EmptyWorld, "A shape deep in a solid is stopped only on its way further in", "[sweeps]") {
    const Probe probe = unitProbe(GENERATE(0, 1, 2));
    const int ground = makeGround(GENERATE(Ground::Plane, Ground::Box, Ground::Terrain), 20, 4);
    CHECK(probe.firstBody({0, -1, 0}, {0, 3, 0}) == 0);
    CHECK(probe.firstBody({0, -1, 0}, {0, -2, 0}) == ground);
    CHECK(phSweepGetDistance() == 0);
    const int buried = cubeAt({3, -1, 0}, 0);
    CHECK(probe.firstBody({0, -1, 0}, {5, -1, 0}) == buried);
}

TEST_CASE_METHOD(EmptyWorld, "A level stops a sweep at its front and its rim, not at its back", "[sweeps]") {
    const Probe probe = unitProbe(GENERATE(0, 1, 2));
    const int level = flatLevel(4, 1);
    CHECK(probe.firstBody({0, -3, 0}, {0, 3, 0}) == 0);
    for (const float y : {0.0F, 0.3F}) {
        REQUIRE(probe.firstBody({-9, y, 0}, {9, y, 0}) == level);
        CHECK(phSweepGetStopX() == about(probe.kind == Probe::Kind::Box || y == 0 ? -2.5 : -2.4));
    }
}

TEST_CASE_METHOD(EmptyWorld, "No sweep is long enough to slip through a thin wall", "[sweeps]") {
    Probe probe = unitProbe(GENERATE(0, 1, 2));
    probe.sizes *= 0.01F;
    const float before = GENERATE(1.0F, 1e4F, 1e9F, 1e18F);
    const float after = GENERATE(1.0F, 1e18F);
    CAPTURE(probe.kind, before, after);
    at({0, -0.5F, 0}, phBodyCreateBox(4, 0.001F, 4, 0));
    const int level = flatLevel(4, 1);
    REQUIRE(probe.firstBody({1, before, 0}, {1, -after, 0}) == level);
    CHECK(phSweepGetStopY() == about(0.005, 1e-6));
    CHECK(phSweepGetDistance() == Approx(before - 0.005));
    probe.skipped = level;
    REQUIRE(probe.sweep({1, before, 0}, {1, -after, 0}) == 1);
    CHECK(phSweepGetStopY() == about(-0.4945, 1e-6));
}
