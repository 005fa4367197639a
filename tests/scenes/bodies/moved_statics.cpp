#include "scenes/specimens.hpp"

namespace nwphx::test {

TEST_CASE_METHOD(EmptyWorld,
                 "An elevator that the game moves carries a stack up, and throws nothing when it stops") {
    const float speed = GENERATE(0.2F, 3.0F, 12.0F);
    const bool isLevel = GENERATE(false, true);
    CAPTURE(speed, isLevel);
    phMatSetDefSoftness(0.01F);
    const int elevator = isLevel ? flatLevel(4, 1) : at({0, -0.05F, 0}, phBodyCreateBox(4, 0.1F, 4, 0));
    const Vec3 start = position(elevator);
    int top = 0;
    for (const float height : {0.5F, 1.5F, 2.5F}) top = cubeAt({0.1F, height, 0});
    REQUIRE(stepUntilAsleep(top));

    float risen = 0;
    float worst = 0;
    for (int i = 0; i < 180; ++i) {
        if (i < 120) risen += speed * frameTime;
        at(start + Vec3(0, risen, 0), elevator);
        step();
        worst = std::max(worst, (position(top) - Vec3(0.1F, 2.5F + risen, 0)).norm());
    }
    CHECK(worst < 0.001F);
    CHECK(stepUntilAsleep(top));
}

TEST_CASE_METHOD(EmptyWorld, "What lies on a sinking elevator follows it down") {
    const int elevator = at({0, -0.5F, 0}, phBodyCreateBox(4, 1, 4, 0));
    const int cube = cubeAt({0, 0.5F, 0});
    REQUIRE(stepUntilAsleep(cube));
    run(3, [&] { at(position(elevator) - Vec3(0, frameTime, 0), elevator); });
    CHECK(phBodyGetY(cube) - phBodyGetY(elevator) == about(1, 0.05));
}

TEST_CASE_METHOD(FloorWorld, "A thin wall that the game slides sweeps each shape before it") {
    const Specimen& specimen = specimens()[GENERATE(range(0, 8))];
    const float stride = GENERATE(0.02F, 0.4F);
    CAPTURE(specimen.name, stride);
    const int wall = at({-2, 1, 0}, phBodyCreateBox(0.02F, 4, 60, 0));
    const int body = at({0, 0.6F, 0}, specimen.create(1, 1));
    step(60);
    float nearest = infinity;
    for (int i = 0; i < 150; ++i) {
        at(position(wall) + Vec3(stride, 0, 0), wall);
        step();
        nearest = std::min(nearest, phBodyGetX(body) - phBodyGetX(wall));
    }
    CHECK(nearest > specimen.restingHeights.front() - 0.01F);
}

TEST_CASE_METHOD(Stage, "A ball rolls down a board that the game tilts, and stays on its face") {
    const bool isLevel = GENERATE(false, true);
    const int board = isLevel ? flatLevel(40, 1) : phBodyCreateBox(40, 0.002F, 40, 0);
    const int ball = undamped(ballAt({5, 0.251F, 0.3F}, 0.25F));
    REQUIRE(stepUntilAsleep(ball));
    float lowest = infinity;
    float highest = 0;
    for (int i = 1; i <= 90; ++i) {
        phBodySetRot(board, 0, 0, 0.5F * static_cast<float>(std::min(i, 30)));
        step();
        const float height = axes(board).col(1).dot(position(ball));
        lowest = std::min(lowest, height);
        highest = std::max(highest, height);
    }
    CHECK(lowest > 0.2495F);
    CHECK(highest < 0.253F);
    // 5/7 g sin(15 degrees), for a second and half of the half second of tilting.
    CHECK(velocity(ball).norm() == Approx(5.0 / 7 * defaultGravity * 0.2588 * 1.25).epsilon(0.05));
}

TEST_CASE_METHOD(FloorWorld, "A sleeping stack falls when its lowest cube is taken or moved away") {
    const bool destroyed = GENERATE(true, false);
    const int lowest = cubeAt({0, 0.5F, 0}, GENERATE(0.0F, 1.0F));
    cubeAt({0, 1.5F, 0});
    const int top = cubeAt({0, 2.5F, 0});
    REQUIRE(stepUntilAsleep(top));
    destroyed ? phBodyDestroy(lowest) : phBodySetPos(lowest, 50, 0.5F, 0);
    CHECK(phBodyGetSleep(top) == 0);
    CHECK(stepUntilAsleep(top));
    CHECK(phBodyGetY(top) == about(1.5, 0.005));
}

TEST_CASE_METHOD(ElasticSpace,
                 "A hit passes through a row of sleepers, whether they fell or were put asleep") {
    const bool forcedAsleep = GENERATE(false, true);
    std::vector<int> row;
    for (const float x : {0.0F, 1.0F, 2.0F, 3.0F}) row.push_back(undamped(ballAt({x, 0, 0})));
    if (forcedAsleep) std::ranges::for_each(row, [](int ball) { phBodySetSleep(ball, 1); });
    REQUIRE(stepUntilAsleep(row.back()));
    const int striker = moving({3, 0, 0}, undamped(ballAt({-2.02F, 0, 0})));
    run(1);
    CHECK_THAT(velocity(striker), IsNear({0, 0, 0}, 2e-4F));
    CHECK_THAT(velocity(row.back()), IsNear({3, 0, 0}, 0.001F));
}

}  // namespace nwphx::test
