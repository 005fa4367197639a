#include "api/checks.hpp"
#include "support/fixture.hpp"

using namespace nwphx;
using namespace nwphx::test;

namespace {

Vec3 contactPoint(int body, int index) {
    return {phBodyGetCollX(body, index), phBodyGetCollY(body, index), phBodyGetCollZ(body, index)};
}

Vec3 contactNormal(int body, int index) {
    return {phBodyGetCollNX(body, index), phBodyGetCollNY(body, index), phBodyGetCollNZ(body, index)};
}

}  // namespace

TEST_CASE_METHOD(FloorWorld, "A resting cube reports its corners and its weight, awake or asleep",
                 "[contacts]") {
    const int cube = cubeAt({3, 0.5F, -7}, 2);
    step(GENERATE(10, 100));
    REQUIRE(phBodyGetCollNum(cube) == 4);
    for (int i = 0; i < 4; ++i) {
        CHECK_THAT(Vec3((contactPoint(cube, i) - Vec3(3, 0, -7)).cwiseAbs()), IsNear({0.5F, 0, 0.5F}, 5e-4F));
        CHECK_THAT(contactNormal(cube, i), IsNear({0, 1, 0}));
        CHECK(phBodyGetCollBody(cube, i) == floorHandle());
    }
    CHECK_THAT(contactForce(cube), IsNear({0, 2 * defaultGravity, 0}, 0.05F));
}

TEST_CASE_METHOD(FloorWorld, "Static bodies have lists too, seen from their side", "[contacts]") {
    const int ball = ballAt({0, 0.5F, 0});
    const int other = cubeAt({5, 5, 5});
    const int floor = floorHandle();
    step(10);
    REQUIRE(phBodyGetCollNum(floor) == 1);
    CHECK(phBodyGetCollBody(floor, 0) == ball);
    CHECK_THAT(contactNormal(floor, 0), IsNear({0, -1, 0}));
    CHECK_THAT(contactForce(floor), IsNear({0, -defaultGravity, 0}, 0.005F));
    CHECK(phBodyIsCollidedWith(ball, floor) == 1);
    CHECK(phBodyIsCollidedWith(floor, ball) == 1);
    CHECK(phBodyIsCollidedWith(ball, other) == 0);
    CHECK(phBodyIsCollidedWith(ball, ball) == 0);
}

TEST_CASE_METHOD(SpaceWorld, "An impact reports its closing speed, and its impulse over the step",
                 "[contacts]") {
    const int wall = cubeAt({0, 0, 0}, 0);
    const int ball = moving({-3, 0, 0}, undamped(ballAt({1.01F, 0, 0}, 0.5F, 2)));
    phWorldStep(0.01F);
    REQUIRE(phBodyGetCollNum(ball) == 1);
    CHECK(phBodyGetCollNVel(ball, 0) == about(3, 0.001));
    CHECK(phBodyGetCollNVel(wall, 0) == about(3, 0.001));
    CHECK_THAT(contactForce(ball), IsNear({2 * 3 * 1.4F / 0.01F, 0, 0}, 0.2F));
    step(3);
    CHECK(phBodyGetCollNum(ball) == 0);
    CHECK(phBodyIsCollidedWith(ball, wall) == 0);
}

TEST_CASE_METHOD(FloorWorld, "A slide reports a negative slip speed, and its friction", "[contacts]") {
    const int slab = undamped(at({0, 0.1F, 0}, phBodyCreateBox(2, 0.2F, 2, 1)));
    step(5);
    phBodySetVel(slab, 3, 0, 4);
    step();
    REQUIRE(phBodyGetCollNum(slab) > 0);
    CHECK(phBodyGetCollTVel(slab, 0) == about(-5, 0.001));
    CHECK(phBodyGetCollBVel(slab, 0) == about(0, 2e-4));
    CHECK_THAT(contactForce(slab), IsNear(Vec3(-0.3F, 1, -0.4F) * defaultGravity, 0.1F));
}

TEST_CASE_METHOD(SpaceWorld, "Bodies that are close, or not collidable, report nothing", "[contacts]") {
    const int cube = cubeAt({0, 0, 0});
    cubeAt({1.03F, 0, 0});
    phBodySetMat(cubeAt({-0.5F, 0, 0}), phMatCreate());
    phMatSetCollidable(0, 1, 0);
    step();
    CHECK(phBodyGetCollNum(cube) == 0);
}

TEST_CASE_METHOD(FloorWorld, "Index n reads as index 0, and any beyond is refused", "[contacts]") {
    const int cube = sleepingCube();
    const int count = phBodyGetCollNum(cube);
    CHECK_THAT(contactPoint(cube, count), IsNear(contactPoint(cube, 0), 0));
    CHECK(takeError().empty());
    for (const int index : {-1, count + 1}) {
        CHECK(phBodyGetCollNY(cube, index) == 0);
        CHECK_THAT(takeError(), names("phBodyGetCollNY", "contact " + std::to_string(index)));
    }
    CHECK(phBodyGetCollBody(cubeAt({0, 9, 0}), 0) == 0);
    CHECK_THAT(takeError(), names("phBodyGetCollBody", "no contacts"));
}

TEST_CASE_METHOD(SpaceWorld, "Only a step changes a list", "[contacts]") {
    const int middle = ballAt({0, 0, 0});
    ballAt({0.95F, 0, 0});
    ballAt({-0.95F, 0, 0});
    step();
    REQUIRE(phBodyGetCollNum(middle) == 2);
    const int kept = phBodyGetCollBody(middle, 1);
    const Vec3 point = contactPoint(middle, 0);

    phBodyDestroy(phBodyGetCollBody(middle, 0));
    const int newcomer = ballAt({0, 9, 0});
    phBodySetPos(middle, 0, 20, 0);
    REQUIRE(phBodyGetCollNum(middle) == 2);
    CHECK(phBodyGetCollBody(middle, 0) == 0);
    CHECK(phBodyGetCollBody(middle, 1) == kept);
    CHECK_THAT(contactPoint(middle, 0), IsNear(point, 0));
    CHECK(phBodyGetCollNum(newcomer) == 0);
    CHECK(phBodyIsCollidedWith(middle, newcomer) == 0);
    step();
    CHECK(phBodyGetCollNum(middle) == 0);
}
