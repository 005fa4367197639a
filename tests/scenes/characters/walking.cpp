#include "scenes/characters/walker.hpp"
#include "support/joints.hpp"

using namespace nwphx;
using namespace nwphx::test;

namespace {

/// From x = 1 on, with a floor before and a landing after.
void makeStairs(bool ofBlocks, int count, float rise, float tread) {
    std::vector<Vec2> section{{-20, 0}};
    if (ofBlocks) blockBetween({-20, -1, -10}, {30, 0, 10});
    for (int i = 0; i < count; ++i) {
        const Vec2 foot(1 + tread * static_cast<float>(i), rise * static_cast<float>(i));
        section.insert(section.end(), {foot, foot + Vec2(0, rise)});
        if (ofBlocks) blockBetween({foot.x(), foot.y(), -10}, {30, foot.y() + rise, 10});
    }
    section.emplace_back(30, section.back().y());
    if (!ofBlocks) extrudedLevel(section);
}

/// It rises by 3 from x = 1 on.
void makeRamp(float degrees) {
    extrudedLevel({{-20, 0}, {1, 0}, {1 + 3 / std::tan(degrees * degree), 3}, {40, 3}});
}

}  // namespace

TEST_CASE_METHOD(EmptyWorld, "A character walks at its velocity over every internal edge, and stops at once",
                 "[character]") {
    const int ground = makeGround(GENERATE(from_range(allGrounds)), 40, 0.5F);
    const TestWalker walker({-3, 0, -4});
    walker.walk(3, 4, 2, [&] {
        REQUIRE(phCharacterGetGround(walker.body) == ground);
        REQUIRE_THAT(velocity(walker.body), IsNear({3, 0, 4}, 0.002F));
    });
    CHECK(stepUntilAsleep(walker.body));
    CHECK_THAT(walker.feet(), IsNear({3, 0, 4}, 2e-3F));
    CHECK(phCharacterGetGroundNY(walker.body) == about(1));
}

TEST_CASE_METHOD(FloorWorld, "A character slides along a wall of many pieces without catching",
                 "[character]") {
    if (GENERATE(false, true)) {
        for (int i = -2; i < 20; ++i)
            blockBetween({1, 0, 0.5F * static_cast<float>(i)}, {2, 3, 0.5F * static_cast<float>(i + 1)});
    } else {
        phLevelBuildBegin();
        for (int i = -2; i < 20; ++i) {
            const float z = 0.5F * static_cast<float>(i);
            addQuad({1, 0, z}, {1, 0, z + 0.5F}, {1, 3, z + 0.5F}, {1, 3, z});
        }
        phLevelBuildEnd();
    }
    const TestWalker walker;
    const float along = GENERATE(0.3F, 3.0F);
    walker.walk(4, along, 3);
    CHECK_THAT(walker.feet(), IsNear({1 - TestWalker::radius, 0, 3 * along}, 0.01F));
}

TEST_CASE_METHOD(FloorWorld, "A character rests in a corner of any angle, and walks out again",
                 "[character]") {
    const float half = GENERATE(10.0F, 45.0F, 70.0F) * degree;
    phLevelBuildBegin();
    const Vec3 left(6 - 9 * std::cos(half), 0, 9 * std::sin(half));
    const Vec3 right(left.x(), 0, -left.z());
    const Vec3 up(0, 3, 0);
    addQuad({6, 0, 0}, left, left + up, {6, 3, 0});
    addQuad(right, {6, 0, 0}, {6, 3, 0}, right + up);
    phLevelBuildEnd();
    const TestWalker walker({0, 0, 0.2F});
    const Vec3 nook(6 - TestWalker::radius / std::sin(half), 0, 0);
    walker.walk(5, 0.1F, 3);
    walker.walk(5, 0.1F, 1, [&] { REQUIRE_THAT(walker.feet(), IsNear(nook, 0.005F)); });
    walker.walk(-2, 0, 1);
    CHECK_THAT(walker.feet(), IsNear(nook - Vec3(2, 0, 0), 0.001F));
}

TEST_CASE_METHOD(EmptyWorld, "A character climbs stairs and comes down them, on the ground all the way",
                 "[character]") {
    const bool ofBlocks = GENERATE(false, true);
    const auto [rise, tread] = GENERATE(table<float, float>({{0.18F, 0.28F}, {0.2F, 0.2F}, {0.35F, 0.5F}}));
    const float speed = GENERATE(0.5F, 2.0F, 6.0F);
    CAPTURE(ofBlocks, rise, tread, speed);
    makeStairs(ofBlocks, 6, rise, tread);
    const TestWalker walker;
    const auto check = [&] {
        CAPTURE(walker.feet());
        REQUIRE(walker.stands());
    };
    walker.walk(speed, 0.2F * speed, 5 / speed, check);
    CHECK(phBodyGetY(walker.body) == about(6 * rise, 2e-3));
    CHECK(phBodyGetX(walker.body) == about(5, 0.02));
    walker.walk(-speed, 0, 5 / speed, check);
    CHECK(phBodyGetY(walker.body) == about(0, 2e-3));
}

TEST_CASE_METHOD(EmptyWorld, "A character stays where it stops on stairs", "[character]") {
    makeStairs(GENERATE(false, true), 6, 0.3F, 0.4F);
    const TestWalker walker({0.5F, 0, 0});
    for (int i = 0; i < 30; ++i) {
        walker.walk(1, 0, 0.05F);
        const Vec3 feet = walker.feet();
        run(0.5F);
        REQUIRE_THAT(walker.feet(), IsNear(feet, 5e-4F));
    }
    CHECK(phBodyGetY(walker.body) > 0.8F);
}

TEST_CASE_METHOD(EmptyWorld, "A character climbs a step up to its step height, and no higher",
                 "[character]") {
    const float stepHeight = GENERATE(0.2F, 0.6F);
    const float excess = GENERATE(-0.01F, 0.02F);
    const float speed = GENERATE(0.2F, 8.0F);
    CAPTURE(stepHeight, excess, speed);
    makeStairs(GENERATE(false, true), 1, stepHeight + excess, 1);
    const TestWalker walker;
    phCharacterSetStepHeight(walker.body, stepHeight);
    walker.walk(speed, 0, 2 / speed);
    CHECK(phBodyGetY(walker.body) == about(excess < 0 ? stepHeight + excess : 0, 2e-3));
}

TEST_CASE_METHOD(EmptyWorld, "A character walks up and down a slope, and stands on it", "[character]") {
    const float degrees = GENERATE(20.0F, 49.0F);
    makeRamp(degrees);
    const TestWalker walker;
    const auto check = [&] { REQUIRE(walker.stands()); };
    walker.walk(2, 0, 1, check);
    const Vec3 feet = walker.feet();
    CHECK(feet.x() == about(2, 5e-4));
    CHECK(phCharacterGetGroundNX(walker.body) == about(-std::sin(degrees * degree), 1e-3));
    CHECK(stepUntilAsleep(walker.body));
    CHECK_THAT(walker.feet(), IsNear(feet, 2e-3F));
    walker.walk(8, 0, 1.5F, check);
    CHECK_THAT(walker.feet(), IsNear({14, 3, 0}, 0.03F));
    walker.walk(-8, 0, 2, check);
    CHECK_THAT(walker.feet(), IsNear({-2, 0, 0}, 0.001F));
}

TEST_CASE_METHOD(EmptyWorld, "A character neither climbs a steep slope nor stays on it", "[character]") {
    const float degrees = GENERATE(35.0F, 52.0F, 75.0F);
    makeRamp(degrees);
    const TestWalker walker;
    if (degrees < 50) phCharacterSetMaxSlope(walker.body, 30);
    walker.walk(GENERATE(0.6F, 6.0F), 1, 3, [&] { REQUIRE(phBodyGetY(walker.body) < 0.002F); });
    CHECK(phBodyGetZ(walker.body) == about(3, 5e-4));

    const float footClearance = TestWalker::radius * (1 / std::cos(degrees * degree) - 1);
    phBodyTeleport(walker.body, 1 + 1.5F / std::tan(degrees * degree), 1.5F + footClearance, 0, 0, 0, 0);
    run(0.5F, [&] { REQUIRE(phCharacterJump(walker.body, 5) == 0); });
    run(3);
    CHECK(phBodyGetY(walker.body) == about(0, 2e-3));
}

TEST_CASE_METHOD(EmptyWorld, "A character can walk along a steep groove, and jump out of it", "[character]") {
    extrudedLevel({{-9, 1}, {-0.5F, 1}, {0, 0}, {0.5F, 1}, {9, 1}});
    const TestWalker walker({0, 1, 0});
    run(1);
    walker.walk(0, 2, 1);
    CHECK(phBodyGetZ(walker.body) == about(2, 5e-4));
    CHECK(phCharacterJump(walker.body, 5) == 1);
    walker.walk(2, 0, 1.5F);
    CHECK(phBodyGetY(walker.body) == about(1, 2e-3));
}

TEST_CASE_METHOD(FloorWorld, "A character falls from a height greater than a step", "[character]") {
    blockBetween({-2, 0, -2}, {1, 2, 2});
    const TestWalker walker({0, 2, 0});
    walker.walk(3, 0, 0.6F);
    CHECK(!walker.stands());
    CHECK(phBodyGetY(walker.body) > 1.5F);
    run(1);
    CHECK(walker.stands());
    CHECK(phBodyGetY(walker.body) == about(0, 2e-3));
}
