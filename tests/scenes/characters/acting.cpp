// What a character does besides walking, and what is done to it.
#include "api/checks.hpp"
#include "scenes/characters/walker.hpp"
#include "support/events.hpp"

using namespace nwphx;
using namespace nwphx::test;

TEST_CASE_METHOD(FloorWorld, "A character jumps as high as its speed gives, from the ground only",
                 "[character]") {
    const bool ceiling = GENERATE(false, true);
    if (ceiling) blockBetween({-9, 2.3F, -9}, {9, 3, 9});
    const TestWalker walker;
    CHECK(phCharacterJump(walker.body, 5) == 1);
    CHECK(phCharacterJump(walker.body, 5) == 0);
    float highest = 0;
    walker.walk(2, 0, 1.5F, [&] { highest = std::max(highest, phBodyGetY(walker.body)); });
    CHECK(highest == about(ceiling ? 0.5 : 25 / (2 * defaultGravity), 0.05));
    CHECK_THAT(walker.feet(), IsNear({3, 0, 0}, 2e-3F));
    CHECK(walker.stands());
}

TEST_CASE_METHOD(FloorWorld, "A character crouches under a beam, and stands up only past it", "[character]") {
    blockBetween({1, 1.2F, -5}, {3, 2, 5});
    const TestWalker walker;
    walker.walk(2, 0, 1);
    CHECK(phBodyGetX(walker.body) == about(0.7, 5e-4));
    CHECK(phCharacterSetHeight(walker.body, 1) == 1);
    CHECK(walker.stands());
    walker.walk(1.3F, 0, 1);
    CHECK(phCharacterSetHeight(walker.body, 1.8F) == 0);
    CHECK(phCharacterGetHeight(walker.body) == about(1));
    CHECK(phCharacterSetHeight(walker.body, 1.19F) == 1);
    walker.walk(2, 0, 1);
    CHECK(phCharacterSetHeight(walker.body, 1.8F) == 1);
    CHECK_THAT(walker.feet(), IsNear({4, 0, 0}, 0.001F));
    CHECK(bodyOnRay({4, 5, 0}, {4, 0, 0}) == walker.body);
    CHECK(rayPoint().y() == about(1.8, 2e-3));
}

TEST_CASE_METHOD(FloorWorld, "A character pushes what its force can move", "[character]") {
    const auto [mass, side, moves] =
        GENERATE(table<float, float, bool>({{20, 1, true}, {1, 0.3F, true}, {200, 1, false}}));
    CAPTURE(mass);
    const int crate = at({1 + side, side / 2, 0}, phBodyCreateBox(2 * side, side, 2 * side, mass));
    const TestWalker walker;
    REQUIRE(stepUntilAsleep(crate));
    walker.walk(2, 0, 2, [&] { REQUIRE(velocity(crate).norm() < 1.1F * 2); });
    CHECK(phBodyGetX(walker.body) == about(moves ? 3.85 : 0.7, moves ? 0.15 : 0.005));
    CHECK(phBodyGetX(crate) - side - phBodyGetX(walker.body) == about(0.3, 0.05));
}

TEST_CASE_METHOD(FloorWorld, "A character weighs on its ground, is thrown by a blow, and stays upright",
                 "[character]") {
    const int scales = at({0, 0.1F, 0}, phBodyCreateBox(9, 0.2F, 9, 500));
    const TestWalker walker({0, 0.2F, 0});
    run(1);
    CHECK(phCharacterGetGround(walker.body) == scales);
    CHECK(contactForce(walker.body).y() == about(TestWalker::mass * defaultGravity, 0.2));
    moving({8, 0, 0}, undamped(ballAt({-0.81F, 1.2F, 0}, 0.5F, TestWalker::mass)));
    run(0.05F);
    CHECK(phBodyGetVelX(walker.body) == about(4, 0.4));
    phBodySetRot(walker.body, 40, 25, 10);
    run(2);
    CHECK_THAT(angles(walker.body), IsNear({0, 25, 0}));
    CHECK(velocity(walker.body).norm() < 5e-4F);
}

TEST_CASE_METHOD(EmptyWorld, "A character walks and jumps on a moving platform as on still ground",
                 "[character]") {
    const int platform = blockBetween({-5, -1, -5}, {5, 0, 5});
    phBodySetKinematic(platform, 1);
    const TestWalker walker;
    run(0.2F);
    phBodySetVel(platform, 3, GENERATE(-2.0F, 2.0F), 0);
    walker.walk(0, 2, 1, [&] { REQUIRE(phCharacterGetGround(walker.body) == platform); });
    CHECK(phCharacterJump(walker.body, 4) == 1);
    run(1.5F);
    CHECK_THAT(Vec3(walker.feet() - position(platform)), IsNear({0, 0.5F, 2}, 5e-4F));
}

TEST_CASE_METHOD(FloorWorld, "Characters stop each other, set off triggers, and tell their touches",
                 "[character]") {
    const TestWalker first;
    const TestWalker second({3, 0, 0});
    const int zone = blockBetween({1, 0, -1}, {1.1F, 2, 1});
    phBodySetTrigger(zone, 1);
    eventsAfter(1);
    first.walk(2, 0, 2);
    CHECK_THAT(first.feet(), IsNear({2.4F, 0, 0}, 5e-4F));
    CHECK_THAT(second.feet(), IsNear({3, 0, 0}, 0.001F));
    CHECK(eventsAfter(0) == ToldEvents{{Told::Entered, zone, first.body},
                                       {Told::Left, zone, first.body},
                                       {Told::Began, first.body, second.body}});
}

TEST_CASE_METHOD(FloorWorld, "What a character cannot be is refused", "[character]") {
    CHECK(phCharacterCreate(0, 2, 70) == 0);
    CHECK_THAT(takeError(), names("phCharacterCreate", "radius is zero"));
    const TestWalker walker;
    phBodySetMass(walker.body, 0);
    CHECK_THAT(takeError(), names("phBodySetMass", "mass is zero"));
    phBodySetKinematic(walker.body, 1);
    CHECK_THAT(takeError(), names("phBodySetKinematic", "is a character"));
    phCharacterWalk(cubeAt({5, 1, 0}), 1, 0);
    CHECK_THAT(takeError(), names("phCharacterWalk", "not a character"));
    CHECK(phCharacterGetHeight(phBodyCopy(walker.body, 2)) == about(3.6));
}
