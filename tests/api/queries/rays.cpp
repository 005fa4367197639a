#include "api/checks.hpp"
#include "support/fixture.hpp"

using namespace nwphx;
using namespace nwphx::test;

TEST_CASE_METHOD(EmptyWorld, "A ray reports its nearest hit, and zeros after a miss", "[rays]") {
    ballAt({9, 2, 3}, 1);
    const int closer = ballAt({5, 2, 3}, 1);
    CHECK(phRayCast(0, 2.6F, 3, 20, 2.6F, 3) == 1);
    CHECK(phRayGetBody() == closer);
    CHECK_THAT(rayPoint(), IsNear({4.2F, 2.6F, 3}));
    CHECK_THAT(rayNormal(), IsNear({-0.8F, 0.6F, 0}));

    CHECK(phRayCast(0, 2.6F, 3, 4.1F, 2.6F, 3) == 0);
    CHECK(phRayGetBody() == 0);
    CHECK(rayPoint().isZero(0));
    CHECK(rayNormal().isZero(0));
}

TEST_CASE_METHOD(EmptyWorld, "With ray_result body, a ray returns what it hits", "[rays][options]") {
    const ScopedOption option("ray_result", "body", "flag");
    const int cube = cubeAt({0, 0, 0});
    CHECK(phRayCast(0, 0, 5, 0, 0, -5) == cube);
    CHECK(phRayCast(3, 0, 5, 3, 0, -5) == 0);
}

TEST_CASE_METHOD(EmptyWorld, "A ray ignores the body that it starts in, and null bodies", "[rays]") {
    cubeAt({0, 0, 0});
    at({2, 0, 0}, phBodyCreateNull(1));
    const int beyond = cubeAt({4, 0, 0});
    CHECK(bodyOnRay({0, 0, 0}, {9, 0, 0}) == beyond);
}

TEST_CASE_METHOD(EmptyWorld, "A ray sees present poses without a step", "[rays]") {
    const int bar = phBodyCreateBox(6, 1, 1, GENERATE(0.0F, 1.0F));
    CHECK(bodyOnRay({2, 9, 0}, {2, -9, 0}) == bar);
    phBodySetPos(bar, 50, 0, 0);
    phBodySetRot(bar, 0, 90, 0);
    CHECK(bodyOnRay({2, 9, 0}, {2, -9, 0}) == 0);
    CHECK(bodyOnRay({50, 9, 2}, {50, -9, 2}) == bar);
    phBodyDestroy(bar);
    CHECK(phRayGetBody() == 0);
    CHECK(bodyOnRay({50, 9, 2}, {50, -9, 2}) == 0);
}

TEST_CASE_METHOD(FloorWorld, "Rays hit sleepers whatever their material, unless they are hidden", "[rays]") {
    const int cube = sleepingCube();
    CHECK(bodyOnRay({0, 5, 0}, {0, -5, 0}) == cube);
    CHECK(phBodyGetSleep(cube) == 1);
    phMatSetDefCollidable(0);
    phBodySetRayCasting(cube, 0);
    CHECK(phBodyGetRayCasting(cube) == 0);
    CHECK(bodyOnRay({0, 5, 0}, {0, -5, 0}) == floorHandle());
    phBodySetRayCasting(cube, -1);
    CHECK(phBodyGetRayCasting(cube) == 1);
    CHECK(bodyOnRay({0, 5, 0}, {0, -5, 0}) == cube);
}

TEST_CASE_METHOD(FloorWorld, "A refused ray keeps the last hit, and one of no length misses", "[rays]") {
    const int floor = floorHandle();
    CHECK(phRayCast(0, 1, 0, 0, -infinity, 0) == 0);
    CHECK_THAT(takeError(), names("phRayCast", "y2 is infinite"));
    CHECK(phRayGetBody() == floor);
    CHECK(phRayCast(0, 0, 0, 0, 0, 0) == 0);
    CHECK(phRayGetBody() == 0);
}

TEST_CASE_METHOD(SpaceWorld, "Thousands of rays see each change of the world at once", "[rays]") {
    const auto countHitsOn = [](int body, float x) {
        int hits = 0;
        for (int i = 0; i < 1000; ++i) {
            const float z = 0.002F * static_cast<float>(i) - 0.999F;
            hits += bodyOnRay({x, 5, z}, {x, -5, z}) == body ? 1 : 0;
        }
        return hits;
    };
    const int cube = cubeAt({0, 0, 0});
    CHECK(countHitsOn(cube, 0) == 500);
    CHECK(countHitsOn(at({3, 0, 0}, cube), 3) == 500);
    const int ball = ballAt({3, 2, 0}, 0.25F);
    CHECK(countHitsOn(ball, 3) == 250);
    moving({120, 0, 0}, undamped(ball));
    step();
    CHECK(countHitsOn(ball, 5) == 250);
    phBodyDestroy(ball);
    CHECK(countHitsOn(0, 5) == 1000);
}
