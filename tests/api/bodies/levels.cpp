#include "api/checks.hpp"
#include "support/fixture.hpp"

using namespace nwphx;
using namespace nwphx::test;

namespace {

/// A square of side 20 at y = 0, facing up, or down.
void addSquare(bool facesUp) {
    const float z = facesUp ? 10 : -10;
    addFace({-10, 0, -z}, {-10, 0, z}, {10, 0, z});
    addFace({-10, 0, -z}, {10, 0, z}, {10, 0, -z});
}

int squareLevel() {
    phLevelBuildBegin();
    addSquare(true);
    return phLevelBuildEnd();
}

float groundHeight(float x, float z) {
    return bodyOnRay({x, 100, z}, {x, -100, z}) == 0 ? notANumber : phRayGetY();
}

}  // namespace

TEST_CASE_METHOD(SpaceWorld, "Level triangles are one-sided, for rays and bodies", "[level]") {
    const int level = squareLevel();
    CHECK(bodyOnRay({1, 5, 2}, {1, -5, 2}) == level);
    CHECK_THAT(rayNormal(), IsNear({0, 1, 0}));
    CHECK(bodyOnRay({1, -5, 2}, {1, 5, 2}) == 0);
    const int above = moving({0, -3, 0}, undamped(ballAt({-3, 1, 0})));
    const int below = moving({0, 3, 0}, undamped(ballAt({3, -1, 0})));
    step(60);
    CHECK(phBodyGetVelY(above) == about(1.2, 5e-4));
    CHECK(phBodyGetVelY(below) == about(3, 0.001));
}

TEST_CASE_METHOD(SpaceWorld, "A triangle and its reverse are a two-sided wall", "[level]") {
    phLevelBuildBegin();
    addSquare(true);
    addSquare(false);
    const int level = phLevelBuildEnd();
    const float side = GENERATE(1.0F, -1.0F);
    CHECK(bodyOnRay({1, side, 2}, {1, -side, 2}) == level);
    CHECK_THAT(rayNormal(), IsNear({0, side, 0}));
    const int ball = moving({0, -3 * side, 0}, undamped(ballAt({0, side, 0})));
    step(30);
    CHECK_THAT(velocity(ball), IsNear({0, 1.2F * side, 0}, 5e-4F));
}

TEST_CASE_METHOD(EmptyWorld, "A cube slides smoothly over internal edges, repeats and empty triangles",
                 "[level]") {
    phMatSetDefFriction(0, 0);
    phLevelBuildBegin();
    addSquare(true);
    addSquare(true);
    if (GENERATE(false, true)) addSquare(false);
    addFace({0, 0, 0}, {0, 0, 0}, {0, 1, 0});
    phLevelBuildEnd();
    const int cube = moving({6, 0, 0}, undamped(cubeAt({-3, 0.5F, 0})));
    step(60);
    CHECK_THAT(position(cube), IsNear({3, 0.5F, 0}, 5e-4F));
    CHECK_THAT(omega(cube), IsNear({0, 0, 0}, 2e-4F));
}

TEST_CASE_METHOD(EmptyWorld, "Levels and terrains stay static, but can be placed and turned", "[level]") {
    const std::vector<float> heights(4, 0);
    const int ground = GENERATE(true, false) ? squareLevel() : phTerrainCreate(2, 10, heights.data());
    phBodySetMass(ground, 5);
    phBodySetMassMatrix(ground, 5, 1, 1, 1);
    phBodySetPos(ground, 0, 2, 0);
    phBodySetRot(ground, 0, 0, 45);
    step(5);
    CHECK(phBodyGetMass(ground) == 0);
    CHECK(phBodyGetVolume(ground) == 0);
    CHECK(groundHeight(3, 1) == about(5));
}

TEST_CASE_METHOD(EmptyWorld, "A level needs a Begin, and a second one starts afresh", "[level][errors]") {
    addSquare(true);
    CHECK_THAT(takeError(), names("phLevelAddFace", "phLevelBuildBegin"));
    phLevelBuildBegin();
    addSquare(true);
    phLevelBuildBegin();
    addFace({0, 0, 0}, {0, 0, 5}, {5, notANumber, 0});
    CHECK_THAT(takeError(), names("phLevelAddFace", "y3 is not a number"));
    CHECK(phLevelBuildEnd() != 0);
    CHECK(bodyOnRay({1, 5, 1}, {1, -5, 1}) == 0);
    const int ball = ballAt({1, 0.5F, 1});
    step(30);
    CHECK(phBodyGetY(ball) < 0);
}

TEST_CASE_METHOD(EmptyWorld, "A terrain runs from the origin along +X and +Z, in rows of X", "[terrain]") {
    const std::vector<float> heights{0, 1, 2, 10, 11, 12, 20, 21, 22};
    SECTION("by default") {
        phTerrainCreate(3, 2, heights.data());
        CHECK(groundHeight(3, 1) == about(1.5 + 5));
    }
    SECTION("or of Z, with terrain_order xz") {
        const ScopedOption option("terrain_order", "xz", "zx");
        phTerrainCreate(3, 2, heights.data());
        CHECK(groundHeight(3, 1) == about(15 + 0.5));
    }
    CHECK(std::isnan(groundHeight(-0.1F, 1)));
    CHECK(std::isnan(groundHeight(1, 4.1F)));
}

TEST_CASE_METHOD(EmptyWorld, "A terrain's diagonals alternate as Blitz3D's do", "[terrain]") {
    const std::vector<float> peak{0, 0, 0, 0, 2, 0, 0, 0, 0};  // all four diagonals meet at the middle
    phTerrainCreate(3, GENERATE(1.0F, -1.0F), peak.data());
    for (const float x : {0.5F, 1.5F}) {
        for (const float z : {0.5F, 1.5F}) CHECK(groundHeight(x, z) == about(1));
    }
}

TEST_CASE_METHOD(EmptyWorld, "What is sunk in a terrain is pushed up", "[terrain]") {
    const std::vector<float> heights(25, 3);
    phTerrainCreate(5, 2, heights.data());
    const int cube = cubeAt({4.3F, 1, 3.6F});
    step(600);
    CHECK(phBodyGetY(cube) == about(3.5, 5e-4));
}
