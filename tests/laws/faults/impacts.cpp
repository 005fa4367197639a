// A blow, or a servo, meets the whole of what it acts on: joints, supports and other blows included.
#include "laws/faults/makers.hpp"

namespace nwphx::test {

TEST_CASE_METHOD(SpaceWorld, "A ball bounces off a pad that is welded to the world as off a wall", "") {
    phMatSetDefElasticity(0.8F);
    phJointFixedCreate(boxAt(Vec3::Zero(), {1, 1, 0.1F}, 1), 0);
    const int ball = moving({0, 0, 10}, undamped(ballAt({0, 0, -0.5F}, 0.1F)));
    step(20);
    CHECK(phBodyGetVelZ(ball) == about(-0.8 * 10, 0.8));
}

TEST_CASE_METHOD(FloorWorld, "Two welded cubes land dead at elasticity 0") {
    phMatSetDefElasticity(0);
    const int lower = cubeAt({0, 2.5F, 0}, 1);
    const int upper = cubeAt({0, 3.5F, 0}, 10);
    phJointFixedCreate(lower, upper);
    // A tenth of the speed at which they land.
    CHECK(extremesOver(60, [&] { return phBodyGetVelY(upper); }).max <= 0.6F);
}

TEST_CASE_METHOD(FloorWorld, "A ball bounces off a light mat as off the floor beneath") {
    constexpr float elasticity = 0.8F;
    constexpr float drop = 3;
    constexpr float restingHeight = 0.5F;
    phMatSetDefElasticity(elasticity);
    boxAt({0, 0.1F, 0}, {2, 0.2F, 2}, 0.1F);
    step(30);
    const int ball = undamped(ballAt({0, restingHeight + drop, 0}, 0.3F, 5));
    step(50);
    const float rebound = extremesOver(80, [&] { return phBodyGetY(ball); }).max - restingHeight;
    // The mat has a contact on each side, and so may take some more than the floor alone.
    CHECK(rebound >= 0.65F * square(elasticity) * drop);
    CHECK(rebound <= 1.05F * square(elasticity) * drop);
}

TEST_CASE_METHOD(SpaceWorld, "A ball that hits two others at once sends them off alike") {
    phMatSetDefElasticity(1);
    phMatSetDefFriction(0, 0);
    const int left = undamped(ballAt({0, 0, 0.5F}));
    const int right = undamped(ballAt({0, 0, -0.5F}));
    moving({5, 0, 0}, undamped(ballAt({-2, 0, 0})));
    step(30);
    // They leave at 30 degrees to the shot. Keeping momentum and energy gives each 2 sqrt(3) / 5 of its
    // speed.
    CHECK(velocity(left).norm() == about(2 * std::numbers::sqrt3, 0.2));
    CHECK(velocity(right).norm() == about(2 * std::numbers::sqrt3, 0.2));
}

TEST_CASE_METHOD(SpaceWorld, "A servo brakes in time for a load that is welded to its hub") {
    const int hub = cylinderAt(Vec3::Zero(), 0.3F, 0.2F, 10);
    const int joint = hinge(Vec3::Zero(), Vec3::UnitY(), hub, 0);
    phJointFixedCreate(hub, boxAt({0, 0.35F, 0}, {3, 0.5F, 1}, 10));
    phJointHingeSetServo(joint, 90, 2, 20);
    CHECK(extremesOver(600, [&] { return phJointHingeGetAngle(joint); }).max == about(90, 5));
}

}  // namespace nwphx::test
