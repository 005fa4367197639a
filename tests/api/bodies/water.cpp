#include "support/fixture.hpp"

using namespace nwphx;
using namespace nwphx::test;

TEST_CASE_METHOD(EmptyWorld, "Buoyancy is density times the submerged volume, for every shape", "[water]") {
    const std::vector<float> bank = boxCorners({-1, -1, -1}, {1, 1, 1});
    phBodyCompoundBegin();
    phBodyCompoundAddHull(bank.data(), 8);
    // Each with the volume of its lower half.
    const std::vector<std::pair<int, float>> bodies{{phBodyCreateBox(1, 2, 3, 1), 3},
                                                    {phBodyCreateSphere(1, 2, 3, 1), 4 * pi},
                                                    {phBodyCreateCyl(1, 2, 1), pi},
                                                    {phBodyCreateCone(1, 3, 1), pi * 7 / 8},
                                                    {phBodyCreateCapsule(1, 4, 1), pi * 5 / 3},
                                                    {phBodyCreateHull(bank.data(), 8, 1), 4},
                                                    {phBodyCompoundEnd(1), 4},
                                                    {phBodyCreateNull(1), 0}};
    float x = 0;
    for (const auto& [body, volume] : bodies) {
        phBodySetMass(at({x += 10, 5, 0}, body), 100);
        phBodySetWater(body, 0, 5, 0, 0, 0.001F, 0, 2, 0, 0);
    }
    step();
    for (const auto& [body, volume] : bodies) {
        const float buoyancy = 100 * (phBodyGetVelY(body) / frameTime + defaultGravity);
        CHECK(buoyancy == Approx(2 * volume * defaultGravity).epsilon(0.001).margin(0.001));
    }
}

TEST_CASE_METHOD(EmptyWorld, "Buoyancy acts against gravity at the submerged centroid", "[water]") {
    const int cube = cubeAt({0, 0, 0}, 6);
    phBodySetWater(cube, 0, 0, 0, 3, 0, 0, 2, 0, 0);  // the half at x < 0 is wet
    step();
    CHECK_THAT(velocity(cube), IsNear({0, (defaultGravity / 6 - defaultGravity) * frameTime, 0}, 1e-3F));
    CHECK_THAT(omega(cube), IsNear({0, 0, -0.25F * defaultGravity * frameTime}, 1e-3F));
}

TEST_CASE_METHOD(EmptyWorld, "A raft floats at its draught until its water is disabled", "[water]") {
    const int raft = at({0, 3, 0}, phBodyCreateBox(4, 1, 4, 4));
    phBodySetWater(raft, 0, 2, 0, 0, 1, 0, 1, 12, 12);
    step(600);
    CHECK(phBodyGetY(raft) == about(2.25, 0.01));
    phBodyDisableWater(raft);
    step(60);
    CHECK(phBodyGetY(raft) < -2);
}

TEST_CASE_METHOD(SpaceWorld, "Water's dampings are rates a second, scaled by the submerged share",
                 "[water]") {
    const auto [level, share] = GENERATE(table<float, float>({{10, 1}, {0, 0.5F}, {-10, 0}}));
    const int ball = moving({1, 0, 0}, undamped(ballAt({0, 0, 0})));
    phBodySetOmega(ball, 0, 1, 0);
    phBodySetWater(ball, 0, level, 0, 0, 1, 0, 1, 1, 2);
    step(60);
    CHECK(phBodyGetVelX(ball) == about(std::exp(-1 * share), 2e-4));
    CHECK(phBodyGetOmegaY(ball) == about(std::exp(-2 * share), 2e-4));
}

TEST_CASE_METHOD(SpaceWorld, "Water's dampings are stable at any value", "[water]") {
    const auto [damping, left] = GENERATE(table<float, float>({{1e18F, 0}, {1e5F, 0}, {-50, 1}}));
    const int ball = moving({1, 0, 0}, undamped(ballAt({0, 0, 0})));
    phBodySetOmega(ball, 0, 1, 0);
    phBodySetWater(ball, 0, 10, 0, 0, 1, 0, 1, damping, damping);
    step(3);
    CHECK(phBodyGetVelX(ball) == about(left));
    CHECK(phBodyGetOmegaY(ball) == about(left));
}
