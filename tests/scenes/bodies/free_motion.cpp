#include "scenes/stage.hpp"

namespace nwphx::test {

TEST_CASE_METHOD(Stage, "A spring that the game makes from forces neither gains nor loses") {
    const bool onFloor = GENERATE(false, true);
    const bool laden = GENERATE(false, true);
    CAPTURE(onFloor, laden);
    const int ice = phMatCreate();
    phMatSetFriction(0, ice, 0, 0);
    phMatSetDefFriction(2, 2);
    if (onFloor) phBodySetMat(makeGround(Ground::Box), ice);
    const float start = laden ? 0.05F : 1;
    const int cube = lively(at({start, 0.1F, 0}, phBodyCreateBox(1, 0.2F, 1, 1)));
    if (laden && onFloor) lively(at({start, 0.3F, 0}, phBodyCreateBox(1, 0.2F, 1, 1)));

    float amplitude = 0;
    const auto pull = [&] {
        amplitude = std::max(amplitude, std::abs(phBodyGetX(cube)));
        phBodyAddForce(cube, -100 * phBodyGetX(cube), 0, 0);
    };
    pull();
    run(9, pull);
    // Newton's order of integration keeps an ellipse whose amplitude is 1 / sqrt(1 - (w h / 2)^2) of the
    // start.
    CHECK(amplitude < 1.004F * start);
    amplitude = 0;
    run(1, pull);
    CHECK(amplitude == about(start, 0.02 * start));
}

TEST_CASE_METHOD(Stage, "A force that cancels gravity holds a body still") {
    const bool atWall = GENERATE(false, true);
    if (atWall) at({1, 0, 0}, phBodyCreateBox(1, 10, 10, 0));
    const int cube = lively(cubeAt({0, 0, 0}, 2));
    const auto cancelGravity = [&] { phBodyAddForce(cube, 0, 2 * defaultGravity, 0); };
    cancelGravity();
    run(10, cancelGravity);
    CHECK_THAT(position(cube), IsNear({0, 0, 0}, 1e-4F));
}

TEST_CASE_METHOD(Stage, "Bodies that fall together fall like one that falls alone") {
    const int alone = lively(cubeAt({5, 0, 0}));
    const int lower = lively(cubeAt({0, 0, 0}));
    lively(cubeAt({0, 1, 0}));
    run(2);
    CHECK(phBodyGetY(lower) == about(phBodyGetY(alone), 0.001));
}

TEST_CASE_METHOD(SpaceWorld, "A body far from the origin drifts as slowly as it is told") {
    const int cube = moving({0.02F, 0, 0}, lively(cubeAt({9000, 0, 9000})));
    run(10);
    CHECK(phBodyGetX(cube) == about(9000.2, 0.001));
}

TEST_CASE_METHOD(SpaceWorld,
                 "A box that spins about its middle axis flips over and over, and keeps its energy") {
    const int box = lively(phBodyCreateBox(0.2F, 1, 2, 1));
    phBodySetOmega(box, 1, 10, 0.5F);
    const float energy = kineticEnergy(box);
    int flips = 0;
    float upright = 1;
    float worst = 0;
    run(10, [&] {
        worst = std::max(worst, std::abs(kineticEnergy(box) / energy - 1));
        if (axes(box)(1, 1) * upright > -0.8F) return;
        upright = -upright;
        ++flips;
    });
    CHECK(flips >= 4);
    CHECK(worst < 5e-4F);
}

}  // namespace nwphx::test
