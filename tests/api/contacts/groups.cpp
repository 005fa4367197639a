// What meets what: groups, and the materials of triangles.
#include "api/checks.hpp"
#include "support/events.hpp"

using namespace nwphx;
using namespace nwphx::test;

namespace {

/// A square of side 10 at a height, from `x` on.
void addSquare(float x, float y) {
    addFace({x, y, -5}, {x, y, 5}, {x + 10, y, 5});
    addFace({x, y, -5}, {x + 10, y, 5}, {x + 10, y, -5});
}

}  // namespace

TEST_CASE_METHOD(SpaceWorld, "Bodies meet only if each one's group is in the other's mask", "[groups]") {
    const auto [group, mask, meet] = GENERATE(table<int, int, bool>(
        {{1, -1, true}, {4, 2, true}, {8, 2, false}, {4, 1, false}, {INT32_MIN, 2, true}}));
    const int wall = cubeAt({2, 0, 0}, 0);
    phBodySetGroup(wall, 2, ~8);
    const int ball = moving({GENERATE(3.0F, 300.0F), 0, 0}, ballAt({0, 0, 0}));
    phBodySetGroup(ball, group, mask);
    CHECK(phBodyGetGroup(ball) == group);
    CHECK(phBodyGetMask(ball) == mask);
    step(90);
    CHECK((phBodyGetX(ball) < 2) == meet);
}

TEST_CASE_METHOD(FloorWorld, "One pair of bodies can pass through each other, and meet again", "[groups]") {
    const int lower = cubeAt({0, 0.5F, 0});
    const int upper = cubeAt({0, 1.5F, 0});
    REQUIRE(stepUntilAsleep(upper));
    phBodySetCollidesWith(upper, lower, 0);
    step(120);
    CHECK(phBodyGetY(upper) == about(0.5, 0.002));

    int base = lower;
    SECTION("when told") {
        phBodySetCollidesWith(lower, upper, 1);
    }
    SECTION("as another body") {
        phBodyDestroy(lower);
        step();
        base = cubeAt({0, 0.5F, 0});
    }
    phBodySetPos(upper, 0, 1.5F, 0);
    step(120);
    CHECK(phBodyIsCollidedWith(upper, base) == 1);
    CHECK(phBodyGetY(upper) == about(1.5, 0.002));
    phBodySetCollidesWith(upper, upper, 0);
    CHECK_THAT(takeError(), names("phBodySetCollidesWith", "are the same body"));
}

TEST_CASE_METHOD(FloorWorld, "A sleeper falls once its support no longer meets it", "[groups]") {
    const int cube = sleepingCube();
    phBodySetGroup(floorHandle(), 2, 2);
    step(60);
    CHECK(phBodyGetY(cube) < -4);
}

TEST_CASE_METHOD(EmptyWorld, "Each triangle of a level has its own friction, bounce and collidability",
                 "[groups]") {
    const int ice = phMatCreate();
    const int rubber = phMatCreate();
    const int mist = phMatCreate();
    phMatSetFriction(0, ice, 0, 0);
    phMatSetElasticity(0, rubber, 1);
    phMatSetCollidable(0, mist, 0);
    phLevelBuildBegin();
    addSquare(10, 0);
    for (const auto& [material, x] : {std::pair{ice, 0.0F}, {rubber, 20.0F}, {mist, 30.0F}}) {
        phLevelSetMat(material);
        addSquare(x, 0);
    }
    phLevelBuildEnd();

    const int slider = moving({4, 0, 0}, undamped(at({1, 0.1F, 0}, phBodyCreateBox(0.2F, 0.2F, 0.2F, 1))));
    const int bouncer = undamped(ballAt({25, 2, 0}));
    const int faller = moving({0, -200, 0}, ballAt({35, 2, 0}));
    REQUIRE(stepUntilTold(Told::Began));
    CHECK(phEventGetMat() == ice);
    step(65);
    CHECK(phBodyGetVelX(slider) == about(4));
    CHECK(phBodyGetY(bouncer) == about(2, 0.001));
    CHECK(phBodyGetY(faller) < -100);
    step(200);
    CHECK(phBodyGetX(slider) == about(10 + 16 / (2 * 0.5 * defaultGravity), 0.2));

    REQUIRE(stepUntilAsleep(slider));
    phMatSetCollidable(0, 0, 0);
    step(60);
    CHECK(phBodyGetY(slider) < -4);
}
