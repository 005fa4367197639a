#include "scenes/stage.hpp"

namespace nwphx::test {

TEST_CASE_METHOD(Stage, "A column of twenty cubes stands") {
    const auto [ground, restitution, far] = GENERATE(table<Ground, float, float>(
        {{Ground::Plane, 0, 0}, {Ground::Box, 0.4F, 0}, {Ground::Level, 0.4F, 0}, {Ground::Plane, 0, 9000}}));
    CAPTURE(nameOf(ground), restitution, far);
    stageGround(ground);
    phMatSetDefElasticity(restitution);
    Dice dice;
    int top = 0;
    for (int i = 0; i < 20; ++i) {
        top = lively(cubeAt(Vec3{far + 0.02F * dice(), 0.5F + static_cast<float>(i), far + 0.02F * dice()}));
    }

    const Vec3 start = position(top);
    float sag = 0;
    float drift = 0;
    run(20, [&] {
        const Vec3 moved = position(top) - start;
        sag = std::max(sag, std::abs(moved.y()));
        drift = std::max(drift, std::hypot(moved.x(), moved.z()));
    });
    CHECK(sag < 0.003F);
    CHECK(drift < 0.001F);
}

TEST_CASE_METHOD(FloorWorld, "A column that is dropped into place at the default materials falls asleep") {
    int top = 0;
    for (int i = 0; i < 10; ++i) top = cubeAt({0, 0.6F + 1.1F * static_cast<float>(i), 0});
    CHECK(stepUntilAsleep(top, 900));
    CHECK_THAT(position(top), IsNear({0, 9.5F, 0}, 0.03F));
}

TEST_CASE_METHOD(Stage, "A pyramid stands") {
    stageGround(Ground::Box, 200);
#ifdef __SANITIZE_ADDRESS__
    constexpr int rows = 16;  // the full one would take a minute
#else
    constexpr int rows = 40;
#endif
    int top = 0;
    for (int row = 0; row < rows; ++row) {
        for (int i = 0; i < rows - row; ++i) {
            const float x = static_cast<float>(i) - 0.5F * static_cast<float>(rows - 1 - row);
            top = lively(cubeAt({x, 0.5F + static_cast<float>(row), 0}));
        }
    }
    run(10);
    CHECK_THAT(position(top), IsNear({0, rows - 0.5F, 0}, 0.02F));
}

TEST_CASE_METHOD(Stage, "A light cube carries a heavy one", "[soak]") {
    const auto [mass, sinking] = GENERATE(table<float, float>({{100, 0.005F}, {1000, 0.006F}}));
    const float restitution = GENERATE(0.0F, 0.4F);
    const float offset = GENERATE(0.0F, 0.2F);
    const Ground ground = GENERATE(Ground::Plane, Ground::Level);
    CAPTURE(mass, restitution, offset, nameOf(ground));
    stageGround(ground);
    phMatSetDefElasticity(restitution);
    const int light = lively(cubeAt({0, 0.5F, 0}));
    const int heavy = lively(cubeAt({offset, 1.5F, 0}, mass));

    float lowest = infinity;
    run(10, [&] { lowest = std::min(lowest, phBodyGetY(heavy)); });
    CHECK(lowest > 1.5F - sinking);
    CHECK_THAT(position(light), IsNear({0, 0.5F, 0}, sinking));
    CHECK_THAT(position(heavy), IsNear({offset, 1.5F, 0}, sinking));
    CHECK(contactForce(heavy).y() == about(mass * defaultGravity, 0.01 * mass));
}

TEST_CASE_METHOD(FloorWorld, "A heavy cube dropped on a light one comes to rest on it and sleeps") {
    const float mass = GENERATE(10.0F, 100.0F, 1000.0F);
    const float restitution = GENERATE(0.0F, 0.4F);
    CAPTURE(mass, restitution);
    phMatSetDefElasticity(restitution);
    const int light = cubeAt({0, 0.5F, 0});
    const int heavy = cubeAt({0.1F, 2.5F, 0}, mass);
    CHECK(stepUntilAsleep(heavy));
    CHECK_THAT(position(light), IsNear({0, 0.5F, 0}, 0.03F));
    CHECK_THAT(position(heavy), IsNear({0.1F, 1.5F, 0}, 0.03F));
}

TEST_CASE_METHOD(Stage, "A heavy block rests on a light stack, a thin plate or four small feet") {
    stageGround(Ground::Box);
    const int kind = GENERATE(0, 1, 2);
    const float stepLength = GENERATE(1.0F / 60, 1.0F / 200);
    CAPTURE(kind, stepLength);
    const float height = std::array{4.0F, 0.05F, 0.2F}[kind];
    if (kind == 1) lively(at({0, 0.025F, 0}, phBodyCreateBox(1, 0.05F, 1, 1)));
    for (int i = 0; i < 4 && kind != 1; ++i) {
        const Vec3 corner(i % 2 == 0 ? -0.4F : 0.4F, 0.1F, i < 2 ? -0.4F : 0.4F);
        lively(kind == 0 ? cubeAt({0, 0.5F + static_cast<float>(i), 0})
                         : at(corner, phBodyCreateCyl(0.1F, 0.2F, 0.5F)));
    }
    const Vec3 start(0.05F, height + 0.5F, 0.02F);
    const int block = lively(cubeAt(start, 1000));
    float worst = 0;
    run(
        5, [&] { worst = std::max(worst, (position(block) - start).norm()); }, stepLength);
    CHECK(worst < 0.02F);
}

TEST_CASE_METHOD(FloorWorld, "Columns of other shapes and sizes stand and fall asleep") {
    const float size = GENERATE(0.05F, 1.0F, 20.0F);
    const bool round = GENERATE(false, true);
    CAPTURE(size, round);
    Dice dice;
    int top = 0;
    for (int i = 0; i < 15; ++i) {
        top = round ? phBodyCreateCyl(0.5F * size, size, 1) : phBodyCreateBox(size, size, size, 1);
        at(size * Vec3{0.02F * dice(), 0.5F + static_cast<float>(i), 0.02F * dice()}, top);
        phBodySetRot(top, 0, 180 * dice(), 0);
    }
    const Vec3 start = position(top);
    CHECK(stepUntilAsleep(top));
    CHECK_THAT(position(top), IsNear(start, 0.02F * size));
}

TEST_CASE_METHOD(Stage, "What lands at elasticity 0 stays down") {
    stageGround(Ground::Plane);
    const bool onCube = GENERATE(false, true);
    const float height = GENERATE(0.1F, 1.0F, 1.03F, 5.0F);
    CAPTURE(onCube, height);
    const float resting = onCube ? 1.5F : 0.5F;
    if (onCube) lively(cubeAt({0, 0.5F, 0}));
    const int cube = lively(cubeAt({0, resting + height, 0}));

    bool landed = false;
    float hop = 0;
    run(2, [&] {
        if (landed) hop = std::max(hop, phBodyGetY(cube) - resting);
        landed = landed || phBodyGetY(cube) < resting + 0.001F;
    });
    CHECK(hop < 0.002F);
    CHECK_THAT(position(cube), IsNear({0, resting, 0}, 0.002F));
}

}  // namespace nwphx::test
