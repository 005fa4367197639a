#include "api/checks.hpp"
#include "support/joints.hpp"

using namespace nwphx;
using namespace nwphx::test;

TEST_CASE_METHOD(SpaceWorld, "Readings are relative, and joined bodies keep their momentum", "[joints]") {
    const float mass = GENERATE(0.5F, 3.0F);
    const int first = undamped(spinning({2, 0, 0}, moving({3, 0, 0}, cubeAt({0, 0, 0}, mass))));
    const int second = undamped(spinning({1.5F, 0, 0}, moving({1, 0, 0}, cubeAt({0, 0, 0}))));
    const int joint = phJointCorkCreate(0, 0, 0, 1, 0, 0, first, second);
    CHECK(phJointCorkGetVel(joint) == about(2));
    CHECK(phJointCorkGetOmega(joint) == about(0.5));
    phJointCorkSetLimit(joint, -1, 1, -10, 10);
    step(60);
    CHECK(phJointCorkGetPos(joint) == about(1, 2e-4));
    CHECK(phJointCorkGetAngle(joint) == about(10, 0.002));
    CHECK(phBodyGetVelX(first) == about((3 * mass + 1) / (mass + 1), 1e-3));
    CHECK(phBodyGetOmegaX(second) == about((2 * mass + 1.5F) / (mass + 1), 1e-3));
}

TEST_CASE_METHOD(SpaceWorld, "Bodies on a fixed joint move as one", "[joints]") {
    const int left = undamped(moving({0, -1, 0}, cubeAt({-1, 0, 0})));
    const int right = undamped(moving({0, 1, 0}, cubeAt({1, 0, 0})));
    phJointFixedCreate(left, right);
    step(60);
    const float spin = 2 / (2 + 2.0F / 6);
    CHECK_THAT(omega(left), IsNear({0, 0, spin}, 2e-4F));
    CHECK_THAT(position(right), IsNear({std::cos(spin), std::sin(spin), 0}, 5e-4F));
    CHECK_THAT(angles(left), IsNear(angles(right), 0.02F));
}

TEST_CASE_METHOD(SpaceWorld, "An up-vector joint keeps the tilt, and swings the body to a new pin",
                 "[joints]") {
    const int cube = undamped(cubeAt({0, 0, 0}));
    phBodySetRot(cube, 25, 0, 0);
    const int joint = phJointUpVectorCreate(0, 7, 0, cube);
    const Vec3 pinInBody = axes(cube).row(1);
    moving({1, 2, 3}, spinning({3, 1, 2}, cube));
    step(60);
    CHECK_THAT(angles(cube), IsNear({25, -1 / degree, 0}, 0.05F));
    CHECK_THAT(position(cube), IsNear({1, 2, 3}, 1e-3F));

    const Vec3 pin = GENERATE(Vec3(0.6F, 0, 0.8F), Vec3(0, -1, 0));
    spinning(Vec3::Zero(), cube);
    phJointUpVectorSetPin(joint, 2 * pin.x(), 2 * pin.y(), 2 * pin.z());
    CHECK_THAT(
        Vec3(phJointUpVectorGetPinX(joint), phJointUpVectorGetPinY(joint), phJointUpVectorGetPinZ(joint)),
        IsNear(pin));
    step(5);
    CHECK_THAT(axes(cube) * pinInBody, IsNear(pin, 1e-3F));
    CHECK(omega(cube).norm() < 1e-4F);
}

TEST_CASE_METHOD(EmptyWorld, "A plane joint keeps the body's distance, and its spin about the normal",
                 "[joints]") {
    const Vec3 normal(0, 0.8F, 0.6F);
    const int cube = undamped(spinning(2 * normal + Vec3(1, 0, 0), cubeAt({0, 5, 0})));
    phJointPlaneCreate(cube, 0, 0, 0, 0, 4, 3);
    step(60);
    CHECK(position(cube).dot(normal) == about(4, 1e-3));
    CHECK_THAT(velocity(cube), IsNear(0.6F * defaultGravity * Vec3(0, -0.6F, 0.8F), 2e-3F));
    CHECK_THAT(omega(cube), IsNear(2 * normal, 1e-3F));
}

TEST_CASE_METHOD(SpaceWorld, "Dry rolling slows any spin at radius times friction, down to a stop",
                 "[joints]") {
    const Vec3 way = GENERATE(Vec3(1, 0, 0), Vec3(0.48F, -0.6F, 0.64F));
    const int ball = undamped(spinning(3 * way, ballAt({0, 0, 0})));
    const int joint = phJointDryRollingCreate(ball, 0.5F, 2);
    phBodySetMass(ball, 7);
    step(60);
    CHECK_THAT(omega(ball), IsNear(2 * way, 2e-3F));
    CHECK(phJointDryRollingSetFriction(joint, 2, 2) == 1);
    step(31);
    CHECK_THAT(omega(ball), IsNear(Vec3::Zero()));

    const float share = GENERATE(0.9F, 1.25F);
    const Vec3 torque = share * 4 * phBodyGetMassIxx(ball) * way;
    for (int i = 0; i < 60; ++i) {
        phBodyAddTorque(ball, torque.x(), torque.y(), torque.z());
        step();
    }
    CHECK_THAT(omega(ball), IsNear(4 * std::max(share - 1, 0.0F) * way, 0.01F));
}

TEST_CASE_METHOD(SpaceWorld, "Stiffness is the share of a placing error removed in a step, with no velocity",
                 "[joints]") {
    const float stiffness = GENERATE(0.0F, 0.25F, 0.9F, 1.0F);
    const int cube = undamped(cubeAt({0, 0, 0}));
    const int joint = phJointFixedCreate(cube, 0);
    if (stiffness != 0.9F) phJointSetStiffness(joint, stiffness == 1 ? 5 : stiffness);
    phWorldSetGravity(0, -10, 0);
    step(30);
    CHECK(phBodyGetY(cube) == about(0, 2e-4));
    phBodySetPos(cube, 2, 0, 0);
    phBodySetRot(cube, 0, 100, 0);
    for (int i = 1; i <= 3; ++i) {
        step();
        const double left = std::pow(1 - stiffness, i);
        CHECK(phBodyGetX(cube) == about(2 * left, 1e-3));
        CHECK(phBodyGetYaw(cube) == about(100 * left, 0.05));
        CHECK(velocity(cube).norm() + omega(cube).norm() < 2e-3F);
    }
}

TEST_CASE_METHOD(SpaceWorld, "A body that the game turns by up to a half turn is drawn back calmly",
                 "[joints]") {
    const int cube = undamped(cubeAt({0, 0, 0}));
    const int kind = GENERATE(range(0, 6));
    const Vec3 eulerAngles =
        GENERATE(Vec3(0, 90, 0), Vec3(0, 180, 0), Vec3(0, 0, 180), Vec3(0, -175, 0), Vec3(50, 160, 20));
    CAPTURE(kind, eulerAngles);
    if (kind == 0) phJointFixedCreate(cube, 0);
    if (kind == 1) phJointSliderCreate(0, 0, 0, 1, 0, 0, cube, 0);
    if (kind == 2) phJointHingeSetLimit(hinge({0, 1, 0}, {1, 0, 0}, cube, 0), -5, 5);
    if (kind == 3) phJointSuspCreate(0, 0, 0, 0, 1, 0, 1, 0, 0, 100, 10, cube, 0);
    if (kind == 4) phJointBallSetLimit(ballJoint({0, 0, 0}, cube, 0), 1, 0, 0, 5, 5);
    if (kind == 5)
        phJointUniversalSetLimit(phJointUniversalCreate(0, 0, 0, 1, 0, 0, 0, 0, 1, cube, 0), -5, 5, -5, 5);
    phBodySetRot(cube, eulerAngles.x(), eulerAngles.y(), eulerAngles.z());
    float fastest = 0;
    for (int i = 0; i < 15; ++i) {
        step();
        fastest = std::max(fastest, velocity(cube).norm() + omega(cube).norm());
    }
    CHECK(fastest < 0.003F);
    CHECK(degreesBetween(axes(cube).col(0), Vec3::UnitX()) < 5.1F);
    CHECK(position(cube).norm() < 0.09F);
}

TEST_CASE_METHOD(SpaceWorld, "A chain follows a link that the game places, and gains no speed", "[joints]") {
    std::vector<int> links{cubeAt({0, 0, 0})};
    std::vector<AnchorPair> anchorPairs;
    for (int i = 1; i < 6; ++i) {
        const Vec3 point(static_cast<float>(2 * i - 1), 0, 0);
        links.push_back(cubeAt(point + Vec3::UnitX()));
        ballJoint(point, links[i], links[i - 1]);
        anchorPairs.emplace_back(point, links[i], links[i - 1]);
    }
    phBodySetPos(links[0], -3, 2, 0);
    step(20);
    for (const AnchorPair& anchors : anchorPairs) CHECK(anchors.separation() < 1e-4F);
    for (const int link : links) CHECK(velocity(link).norm() < 2e-4F);
    CHECK(stepUntilAsleep(links[0]));
}

TEST_CASE_METHOD(SpaceWorld, "A door that is placed within its limits stays there", "[joints]") {
    const int door = cubeAt({0, 0, 0});
    const int joint = hinge({0, 0, 0}, {0, 0, 1}, door, 0);
    phJointHingeSetLimit(joint, -200, 45);
    for (const float roll : {170.0F, 30.0F, -170.0F, 40.0F}) {
        phBodySetRot(door, 0, 0, roll);
        step(3);
        CHECK(phJointHingeGetAngle(joint) == about(roll, 0.01));
    }
}

TEST_CASE_METHOD(SpaceWorld, "Joined bodies collide only when asked, but a spring's do", "[joints]") {
    const int first = cubeAt({0, 0, 0});
    const int second = cubeAt({0.8F, 0, 0});
    const int joint = phJointSliderCreate(0, 0, 0, 1, 0, 0, first, second);
    REQUIRE(stepUntilAsleep(first));
    CHECK(phBodyIsCollidedWith(first, second) == 0);
    SECTION("collision mode") {
        phJointSetCollisionMode(joint, -3);
    }
    SECTION("destroyed") {
        phJointDestroy(joint);
    }
    SECTION("a spring") {
        phJointDestroy(joint);
        phJointSpringCreate(0, 0, 0, 0.8F, 0, 0, 0, 0, first, second);
    }
    step(30);
    CHECK(phBodyIsCollidedWith(first, second) == 1);
    CHECK(phBodyGetX(second) - phBodyGetX(first) > 0.85F);
}

TEST_CASE_METHOD(EmptyWorld, "Joined bodies sleep together, and wake only at a change", "[joints]") {
    const int upper = cubeAt({0, -1, 0}, 5);
    const int lower = cubeAt({0, -3, 0});
    const int top = hinge({0, 0, 0}, {0, 0, 1}, upper, 0);
    const int wheel = phJointSuspCreate(0, -3, 0, 0, 1, 0, 1, 0, 0, 100, 10, upper, lower);
    const int pin = phJointUpVectorCreate(0, 0, 1, upper);
    const int rolling = phJointDryRollingCreate(upper, 1, 1);
    const int ball = ballJoint({0, 0, 0}, upper, 0);
    const std::vector<std::function<void(float)>> setters{
        [&](float value) { phJointHingeSetLimit(top, -10 - value, 10); },
        [&](float value) { phJointSetStiffness(top, 0.9F - value); },
        [&](float value) { phJointSuspSetSteer(wheel, value); },
        [&](float value) { phJointSuspSetLimit(wheel, -1, 1 + value); },
        [&](float value) { phJointSuspSetFriction(wheel, -1, 1 + value); },
        [&](float value) { phJointSuspAddTorque(wheel, value); },
        [&](float value) { phJointUpVectorSetPin(pin, 0, value, 1); },
        [&](float value) { phJointDryRollingSetFriction(rolling, 1, 1 + value); },
        [&](float value) { phJointBallSetLimit(ball, 0, 1, 0, value, 0); },
        [&](float value) { phBodyAddForce(lower, value, 0, 0); }};
    const auto& set = setters[GENERATE(range(0, 10))];
    set(0);
    REQUIRE(stepUntilAsleep(upper));
    CHECK(phJointSuspGetPos(wheel) == about(-defaultGravity / (5 * 100), 2e-4));
    set(0);
    CHECK(phBodyGetSleep(upper) + phBodyGetSleep(lower) == 2);
    set(0.5F);
    CHECK(phBodyGetSleep(upper) + phBodyGetSleep(lower) == 0);
}

TEST_CASE_METHOD(SpaceWorld,
                 "A body in forced sleep stays so through set-up, and wakes at a torque or a pull",
                 "[joints]") {
    const int wheel = ballAt({0, 0, 0});
    const int chassis = cubeAt({2, 0, 0}, 5);
    phBodySetSleep(wheel, 1);
    const int joint = phJointSuspCreate(0, 0, 0, 0, 1, 0, 1, 0, 0, 10, 1, wheel, chassis);
    phJointSuspSetLimit(joint, -1, 1);
    step(3);
    CHECK(phBodyGetSleep(wheel) == 1);
    SECTION("torque") {
        phJointSuspAddTorque(joint, 1);
    }
    SECTION("pull") {
        moving({1, 0, 0}, chassis);
    }
    step();
    CHECK(phBodyGetSleep(wheel) == 0);
}

TEST_CASE_METHOD(EmptyWorld, "A sleeper falls when its joint or its support is destroyed", "[joints]") {
    const int hook = cubeAt({0, 2, 0}, 0);
    const int cube = undamped(cubeAt({0, 0, 0}));
    const int joint = ballJoint({0, 1, 0}, hook, cube);
    REQUIRE(stepUntilAsleep(cube));
    SECTION("the joint") {
        phJointDestroy(joint);
    }
    SECTION("the support") {
        phBodyDestroy(hook);
    }
    step(60);
    CHECK(phBodyGetVelY(cube) == about(-defaultGravity, 1e-3));
    CHECK(phJointBallGetForce(joint) == 0);
    CHECK_THAT(takeError(), names("phJointBallGetForce", "has been destroyed"));
}
