// Scenes that reach the bounds on a step's work. Quality may fall there, but the laws still hold.
#include "scenes/stage.hpp"

namespace nwphx::test {
namespace {

/// A cube of `side` bricks each way, 0.2 in size, that stands on y = 0.
std::vector<int> blockOfBricks(int side) {
    std::vector<int> bricks;
    const float middle = 0.5F * static_cast<float>(side - 1);
    for (int i = 0; i < side * side * side; ++i) {
        const Vec3 cell = Eigen::Vector3i(i % side, i / (side * side), i / side % side).cast<float>();
        const Vec3 place(0.21F * (cell.x() - middle), 0.1F + 0.2F * cell.y(), 0.21F * (cell.z() - middle));
        bricks.push_back(at(place, phBodyCreateBox(0.2F, 0.2F, 0.2F, 1)));
    }
    return bricks;
}

}  // namespace

TEST_CASE_METHOD(FloorWorld, "Sixty cubes at one spot are thrown neither about nor through the floor",
                 "[crowds]") {
    std::array<int, 60> cubes{};
    for (int& cube : cubes) cube = cubeAt({0, 0.5F, 0});
    float fastest = 0;
    run(1, [&] {
        for (const int cube : cubes) fastest = std::max(fastest, velocity(cube).norm());
    });
    CHECK(fastest < defaultGravity);
    for (const int cube : cubes) CHECK(phBodyGetY(cube) > 0.4F);
}

TEST_CASE_METHOD(FloorWorld, "No brick of a blast gets through the thin walls of a room", "[crowds]") {
    for (const float side : {-1.0F, 1.0F}) {
        at({2 * side, 2, 0}, phBodyCreateBox(0.02F, 5, 5, 0));
        at({0, 2, 2 * side}, phBodyCreateBox(5, 5, 0.02F, 0));
    }
    at({0, 4, 0}, phBodyCreateBox(5, 0.02F, 5, 0));
    const std::vector<int> bricks = blockOfBricks(7);
    Dice dice;
    for (const int brick : bricks) moving((30 + 15 * dice()) * position(brick).normalized(), brick);
    step(20);
    for (const int brick : bricks) CHECK((position(brick) - Vec3(0, 2, 0)).lpNorm<Eigen::Infinity>() < 2);
}

TEST_CASE_METHOD(ElasticSpace, "Of a swarm that flies side by side, only the ball in line hits a target",
                 "[crowds]") {
    std::vector<int> swarm;
    for (int i = 0; i < 25; ++i) {
        const Vec3 place = 0.3F * Eigen::Vector3i(i % 5 - 2, i / 5 - 2, 0).cast<float>();
        swarm.push_back(lively(moving({0, 0, 120}, ballAt(place, 0.05F))));
    }
    const int target = lively(ballAt({0, 0, 7}, 0.05F));
    step(8);
    CHECK(phBodyGetVelZ(target) == about(120, 0.01));
    for (const int ball : swarm) CHECK(phBodyGetVelZ(ball) == about(ball == swarm[12] ? 0 : 120, 0.01));
}

TEST_CASE_METHOD(ElasticSpace, "Balls that are unmasked just before they meet collide", "[crowds]") {
    const int shot = lively(moving({0.6F, 0, 0}, ballAt({0, 0, 0})));
    const int target = lively(ballAt({1.04F, 0, 0}));
    phBodySetGroup(shot, 2, 0);
    step(2);
    phBodySetGroup(shot, 2, -1);
    step(10);
    CHECK(phBodyGetVelX(shot) == about(0, 1e-3));
    CHECK(phBodyGetVelX(target) == about(0.6, 1e-3));
}

TEST_CASE_METHOD(FloorWorld, "A stack stands on while the memory of a crowd is given back", "[crowds]") {
    lively(cubeAt({9, 0.5F, 0}));
    const int top = lively(cubeAt({9, 1.5F, 0}));
    const std::vector<int> bricks = blockOfBricks(9);
    step(2);
    for (const int brick : bricks) phBodyDestroy(brick);
    float farthest = 0;
    run(3, [&] { farthest = std::max(farthest, (position(top) - Vec3(9, 1.5F, 0)).norm()); });
    CHECK(farthest < 1e-3F);
    checkInvariants();
}

}  // namespace nwphx::test
