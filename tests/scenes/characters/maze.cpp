#include "scenes/characters/walker.hpp"

using namespace nwphx;
using namespace nwphx::test;

namespace {

#ifdef __SANITIZE_ADDRESS__
constexpr int mazeMoves = 10'000;  // all of them would take minutes
#else
constexpr int mazeMoves = 100'000;
#endif

constexpr int mazeCells = 8;
constexpr float mazeCell = 1.5F;
constexpr float mazeSide = mazeCells * mazeCell;
constexpr float mazeRoof = 4.5F;

/// A closed room of one-sided triangles: a jagged floor with steps and pits, a roof, and walls.
void makeMaze(Dice& dice) {
    Eigen::Matrix<float, mazeCells + 1, mazeCells + 1> heights;
    for (float& height : heights.reshaped()) height = 1 + dice() * std::abs(dice());
    const auto point = [&](int x, int z) {
        return Vec3(mazeCell * static_cast<float>(x), heights(x, z), mazeCell * static_cast<float>(z));
    };
    const auto roofed = [](const Vec3& low) { return Vec3(low.x(), mazeRoof - 0.1F * low.x(), low.z()); };
    const auto wall = [&](const Vec3& from, const Vec3& to) { addQuad(from, roofed(from), roofed(to), to); };
    phLevelBuildBegin();
    for (int i = 0; i < mazeCells; ++i) {
        for (int j = 0; j < mazeCells; ++j) {
            addQuad(point(i, j), point(i, j + 1), point(i + 1, j + 1), point(i + 1, j));
            addQuad(roofed(point(i, j)), roofed(point(i + 1, j)), roofed(point(i + 1, j + 1)),
                    roofed(point(i, j + 1)));
        }
        wall(point(0, i), point(0, i + 1));
        wall(point(i, mazeCells), point(i + 1, mazeCells));
        wall(point(mazeCells, i + 1), point(mazeCells, i));
        wall(point(i + 1, 0), point(i, 0));
    }
    wall(point(0, 2), point(4, 3));
    wall(point(4, 3), point(0, 2));
    phLevelBuildEnd();
}

}  // namespace

TEST_CASE_METHOD(EmptyWorld, "A character stays inside a closed level, and free, for 100,000 random moves",
                 "[character]") {
    Dice dice;
    makeMaze(dice);
    for (int i = 0; i < 6; ++i) {
        const int block = at({6 + 5 * dice(), 1.1F, 6 + 5 * dice()}, phBodyCreateBox(2, 0.6F, 1, 0));
        phBodySetRot(block, 20 * dice(), 180 * dice(), 0);
    }
    const int character = at({3, 2.1F, 9}, phCharacterCreate(0.3F, 1.6F, 70));
    Aabb visited;
    Aabb lately;
    for (int move = 1; move <= mazeMoves; ++move) {
        const float speed = dice() > 0.9F ? 100 : 8;
        if (dice() > 0.8F) phCharacterWalk(character, speed * dice(), speed * dice());
        if (dice() > 0.95F) phCharacterJump(character, speed * std::abs(dice()));
        if (dice() > 0.97F) phCharacterSetHeight(character, 1.2F + 0.6F * dice());
        step();

        const Vec3 feet = position(character);
        const Vec3 low = feet + Vec3(0, 0.3F, 0);
        const Vec3 high = feet + Vec3(0, phCharacterGetHeight(character) - 0.3F, 0);
        const auto clearance = [&](const Vec3& from, const Vec3& way) {
            const Vec3 to = from + 20 * way;
            return phRayCastEx(from.x(), from.y(), from.z(), to.x(), to.y(), to.z(), -1, character) == 1
                       ? phRayGetDistance()
                       : 0;
        };
        if (std::min({clearance(low, -Vec3::UnitY()), clearance(high, Vec3::UnitY()), low.x(), low.z(),
                      mazeSide - low.x(), mazeSide - low.z()}) < 0.27F) {
            FAIL("Move " << move << " ends in or beyond a wall, at " << Catch::Detail::stringify(feet));
        }
        visited.extend(feet);
        lately.extend(feet);
        if (move % 500 == 0) REQUIRE(std::exchange(lately, Aabb()).sizes().norm() > 1);
    }
    CHECK(std::min(visited.sizes().x(), visited.sizes().z()) > mazeSide - 0.61F);
}
