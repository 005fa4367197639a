#include "api/checks.hpp"
#include "support/events.hpp"
#include "support/joints.hpp"

using namespace nwphx;
using namespace nwphx::test;

TEST_CASE_METHOD(EmptyWorld, "A joint breaks just beyond its force, and says so", "[breaking]") {
    const int load = undamped(cubeAt({0, 0, 0}, 10));
    const int joint = ballJoint({0, 1, 0}, load, 0);
    phJointSetBreakForce(joint, 1.05F * 10 * defaultGravity);
    REQUIRE(stepUntilAsleep(load));
    CHECK(phJointIsBroken(joint) == 0);

    phJointSetBreakForce(joint, 0.95F * 10 * defaultGravity);
    REQUIRE(stepUntilTold(Told::Broke, 1));
    CHECK(phEventGetJoint() == joint);
    CHECK(phEventGetBody1() == load);
    CHECK_THAT(eventPosition(), IsNear({0, 1, 0}, 1e-3F));
    CHECK(phJointIsBroken(joint) == 1);
    CHECK(eventsAfter(60).empty());
    CHECK(phBodyGetVelY(load) == about(-defaultGravity, 0.02));
    CHECK(phJointBallGetForce(joint) == 0);
    phJointDestroy(joint);
}

TEST_CASE_METHOD(EmptyWorld, "A joint breaks beyond its torque about the anchor", "[breaking]") {
    const float share = GENERATE(0.9F, 1.1F);
    const int beam = at({2, 0, 0}, phBodyCreateBox(4, 0.2F, 0.2F, 5));
    const int joint = hinge({0, 0, 0}, {0, 1, 0}, beam, 0);
    phJointSetBreakTorque(joint, share * 2 * 5 * defaultGravity);
    step(60);
    CHECK(phJointIsBroken(joint) == (share < 1 ? 1 : 0));
}

TEST_CASE_METHOD(SpaceWorld, "A wall that breaks off takes only the impulse that its joint could bear",
                 "[breaking]") {
    phMatSetDefElasticity(0);
    const int wall = undamped(cubeAt({2, 0, 0}, 10));
    const int post = cubeAt({6, 0, 0}, 0);
    phJointSetBreakForce(phJointFixedCreate(wall, post), 600);
    const int ball = moving({20, 0, 0}, undamped(ballAt({0, 0, 0}, 0.5F, 10)));
    step(10);
    CHECK(10 * (phBodyGetVelX(wall) + phBodyGetVelX(ball)) == about(200 - 600 * frameTime, 0.05));
    step(60);
    CHECK(phBodyGetX(wall) < 5.01F);
}

TEST_CASE_METHOD(EmptyWorld, "A joint that breaks from a level leaves the level's sleepers in place",
                 "[breaking]") {
    phLevelBuildBegin();
    phLevelSetMat(phMatCreate());
    addFace({-9, 0, -9}, {0, 0, 9}, {9, 0, -9});
    const int level = phLevelBuildEnd();
    const int sleeper = cubeAt({0, 0.5F, 0});
    const int lamp = cubeAt({30, 5, 0});
    // A break reviews the body with fewer neighbours. These make that the level, whose sleeper then wakes
    // after the solve.
    for (const float side : {-1.0F, 1.0F}) phBodySetGroup(cubeAt({30, 5, 0.5F * side}, 0), 0, 0);
    const int joint = ballJoint({30, 6, 0}, lamp, level);
    REQUIRE(stepUntilAsleep(sleeper));
    phJointSetBreakForce(joint, 1);
    step(60);
    CHECK(phBodyGetY(lamp) < 1);
    CHECK_THAT(position(sleeper), IsNear({0, 0.5F, 0}, 1e-3F));
}
