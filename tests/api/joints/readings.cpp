#include "api/checks.hpp"
#include "support/joints.hpp"

using namespace nwphx;
using namespace nwphx::test;

namespace {

/// A cube in space that is joined to the world, or to a static body, as body1 or as body2.
struct Mounted : SpaceWorld {
    Mounted() { phBodySetRot(cube, 20, 30, 40); }

    int cube = undamped(cubeAt({1, 2, 3}));
    int base = GENERATE(false, true) ? cubeAt({1, 2, 3}, 0) : 0;
    float sign = GENERATE(1.0F, -1.0F);  ///< of the cube's motion in the readings
    int body1 = sign > 0 ? cube : base;
    int body2 = sign > 0 ? base : cube;
    Vec3 centre{1, 2, 3};
    Vec3 axis{0, 0.6F, 0.8F};
};

/// Throws the body at a limit, and expects it to stay there.
void checkStopsAt(float limit, float margin, const std::function<float()>& reading) {
    float farthest = 0;
    for (int i = 0; i < 60; ++i) {
        step();
        farthest = std::max(farthest, reading() * std::copysign(1.0F, limit));
    }
    CHECK(farthest == about(std::abs(limit), margin));
    CHECK(reading() == about(limit, margin));
}

}  // namespace

TEST_CASE_METHOD(Mounted, "A hinge turns only about its axis, and reads degrees that wrap", "[joints]") {
    const int joint = hinge(centre, 5 * axis, body1, body2);
    CHECK(phJointHingeGetAngle(joint) == about(0));
    moving({1, 1, 1}, spinning(2 * axis + Vec3(1, 0, 0), cube));
    step(30);
    CHECK(phJointHingeGetAngle(joint) == about(sign / degree, 0.05));
    CHECK(phJointHingeGetOmega(joint) == about(sign * 2, 1e-3));
    step(90);
    CHECK(phJointHingeGetAngle(joint) == about(sign * (4 / degree - 360), 0.1));
    CHECK_THAT(omega(cube), IsNear(2 * axis, 1e-3F));
    CHECK_THAT(position(cube), IsNear(centre));
}

TEST_CASE_METHOD(Mounted, "A slider moves only along its axis", "[joints]") {
    const int joint = phJointSliderCreate(0, 2, 3, 0, 3, 4, body1, body2);
    const Vec3 before = angles(cube);
    moving(2 * axis + Vec3(1, 0, 0), spinning({1, 1, 1}, cube));
    step(60);
    CHECK(phJointSliderGetPos(joint) == about(sign * 2, 2e-3));
    CHECK(phJointSliderGetVel(joint) == about(sign * 2, 2e-3));
    CHECK_THAT(position(cube), IsNear(centre + 2 * axis, 2e-3F));
    CHECK_THAT(angles(cube), IsNear(before, 0.01F));
}

TEST_CASE_METHOD(Mounted, "A cork joint moves along its axis and turns about it", "[joints]") {
    const int joint = phJointCorkCreate(1, 2, 3, 0, 3, 4, body1, body2);
    moving(2 * axis + Vec3(1, 0, 0), spinning(Vec3(1, 0, 0) - axis, cube));
    step(60);
    CHECK(phJointCorkGetPos(joint) == about(sign * 2, 2e-3));
    CHECK(phJointCorkGetVel(joint) == about(sign * 2, 2e-3));
    CHECK(phJointCorkGetAngle(joint) == about(-sign / degree, 0.05));
    CHECK(phJointCorkGetOmega(joint) == about(-sign, 1e-3));
}

TEST_CASE_METHOD(Mounted, "A universal joint's angle 1 grows with its omega, and angle 2 falls", "[joints]") {
    const float slant = GENERATE(0.0F, 0.5F);
    const int joint = phJointUniversalCreate(1, 2, 3, 1, slant, 0, 0, 1, 0, body1, body2);
    const bool first = GENERATE(true, false);
    spinning(first ? Vec3(1, slant, 0).normalized() : Vec3::UnitY(), cube);
    step(30);
    CHECK(phJointUniversalGetOmega1(joint) == about(first ? sign : 0, 2e-4));
    CHECK(phJointUniversalGetOmega2(joint) == about(first ? 0 : sign, 2e-4));
    CHECK(phJointUniversalGetAngle1(joint) == about(first ? sign * 0.5F / degree : 0, 0.01));
    CHECK(phJointUniversalGetAngle2(joint) == about(first ? 0 : -sign * 0.5F / degree, 0.01));
}

TEST_CASE_METHOD(Mounted, "Each limit stops the body from both sides, without rebound", "[joints]") {
    const float side = GENERATE(1.0F, -1.0F);
    const Vec3 toward = 3 * side * sign * axis;
    const float angle = side > 0 ? 50 : -30;
    const float place = side > 0 ? 0.5F : -0.3F;
    SECTION("hinge") {
        const int joint = hinge(centre, axis, body1, body2);
        phJointHingeSetLimit(joint, -30, 50);
        spinning(toward, cube);
        checkStopsAt(angle, 0.02F, [&] { return phJointHingeGetAngle(joint); });
    }
    SECTION("slider") {
        const int joint = phJointSliderCreate(1, 2, 3, 0, 3, 4, body1, body2);
        phJointSliderSetLimit(joint, -0.3F, 0.5F);
        moving(toward, cube);
        checkStopsAt(place, 5e-4F, [&] { return phJointSliderGetPos(joint); });
    }
    SECTION("cork") {
        const int joint = phJointCorkCreate(1, 2, 3, 0, 3, 4, body1, body2);
        phJointCorkSetLimit(joint, -0.3F, 0.5F, -30, 50);
        moving(toward, cube);
        checkStopsAt(place, 5e-4F, [&] { return phJointCorkGetPos(joint); });
        spinning(toward, cube);
        checkStopsAt(angle, 0.02F, [&] { return phJointCorkGetAngle(joint); });
    }
    SECTION("universal, axis 1") {
        const int joint = phJointUniversalCreate(1, 2, 3, 0, 3, 4, 1, 0, 0, body1, body2);
        phJointUniversalSetLimit(joint, -30, 50, -5, 5);
        spinning(toward, cube);
        checkStopsAt(angle, 0.02F, [&] { return phJointUniversalGetAngle1(joint); });
    }
    SECTION("universal, axis 2") {
        const int joint = phJointUniversalCreate(1, 2, 3, 1, 0, 0, 0, 3, 4, body1, body2);
        phJointUniversalSetLimit(joint, -5, 5, -30, 50);
        spinning(-toward, cube);
        checkStopsAt(angle, 0.02F, [&] { return phJointUniversalGetAngle2(joint); });
    }
    SECTION("suspension, which reads the wheel's travel in either place") {
        const int joint = phJointSuspCreate(1, 2, 3, 0, 3, 4, 1, 0, 0, 0, 0, body1, body2);
        phJointSuspSetLimit(joint, -0.3F, 0.5F);
        moving(sign * toward, cube);
        checkStopsAt(place, 5e-4F, [&] { return phJointSuspGetPos(joint); });
    }
    SECTION("ball, from the pose at the call") {
        const int joint = ballJoint(centre, body1, body2);
        phBodySetRot(cube, 0, 0, 0);
        const bool cone = GENERATE(true, false);
        phJointBallSetLimit(joint, 0, cone ? 1 : 0, cone ? 0 : 1, 40, 25);
        spinning({0, 0, 3 * side}, cube);
        checkStopsAt(side * (cone ? 40.0F : 25.0F), 0.02F, [&] { return phBodyGetRoll(cube); });
        phJointBallSetLimit(joint, 0, 1, 0, 0, 0);
        spinning({0, 0, side}, cube);
        step(60);
        CHECK(phBodyGetOmegaZ(cube) == about(side, 1e-3));
    }
}

TEST_CASE_METHOD(Mounted, "Equal limits lock, and reversed ones turn the limits off", "[joints]") {
    const int joint = hinge(centre, axis, body1, body2);
    phJointHingeSetLimit(joint, 20, 20);
    spinning(3 * axis, cube);
    step(10);
    CHECK(phJointHingeGetAngle(joint) == about(20, 0.005));
    CHECK(phJointHingeGetOmega(joint) == about(0, 0.001));
    phJointHingeSetLimit(joint, 1, -1);
    spinning(sign * axis, cube);
    step(60);
    CHECK(phJointHingeGetAngle(joint) == about(20 + 1 / degree, 0.1));
}

TEST_CASE_METHOD(Mounted, "The option joint_angles gives radians to limits, readings and steering",
                 "[joints]") {
    const ScopedOption radians("joint_angles", "radians", "degrees");
    const int joint = hinge(centre, axis, body1, body2);
    phJointHingeSetLimit(joint, -1, 1);
    spinning(3 * sign * axis, cube);
    checkStopsAt(1, 0.005F, [&] { return phJointHingeGetAngle(joint); });

    const int wheel = ballAt({9, 0, 0});
    phJointSuspSetSteer(phJointSuspCreate(9, 0, 0, 0, 1, 0, 1, 0, 0, 1, 1, wheel, 0), 0.5F);
    step(2);
    CHECK(phBodyGetYaw(wheel) == about(-0.5F / degree, 0.05));
}

TEST_CASE_METHOD(Mounted, "Each joint reports the weight that it carries", "[joints]") {
    phWorldSetGravity(0, -10, 0);
    phBodySetMass(cube, 3);
    const auto check = [&](float(NWPHX_CALL * force)(int), int joint) {
        REQUIRE(stepUntilAsleep(cube));
        CHECK(force(joint) == about(30, 0.03));
        CHECK_THAT(position(cube), IsNear(centre, 2e-3F));
    };
    SECTION("ball") {
        check(phJointBallGetForce, ballJoint({1, 3, 3}, body1, body2));
    }
    SECTION("hinge") {
        check(phJointHingeGetForce, hinge({0, 2, 3}, {0, 1, 0}, body1, body2));
    }
    SECTION("slider") {
        check(phJointSliderGetForce, phJointSliderCreate(0, 2, 3, 0, 0, 1, body1, body2));
    }
    SECTION("cork") {
        check(phJointCorkGetForce, phJointCorkCreate(0, 2, 3, 1, 0, 0, body1, body2));
    }
    SECTION("universal") {
        check(phJointUniversalGetForce, phJointUniversalCreate(1, 3, 3, 1, 0, 0, 0, 0, 1, body1, body2));
    }
}

TEST_CASE_METHOD(Mounted, "A spring has the period, the sag and the damping of its constants", "[joints]") {
    phBodySetMass(cube, 2);
    const float length = GENERATE(0.0F, 2.0F);
    const auto attach = [&](float strength, float damper) {
        phJointSetCollisionMode(
            phJointSpringCreate(1, sign > 0 ? 2 : 2 + length, 3, 1, sign > 0 ? 2 + length : 2, 3, strength,
                                damper, body1, body2),
            0);
    };
    SECTION("period") {
        attach(50, 0);
        moving({0, 1, 0}, cube);
        CHECK(periodOf([&] { return phBodyGetY(cube) - 2; }, 300) == about(2 * pi / 5, 0.002));
        CHECK(std::hypot(phBodyGetVelY(cube), 5 * (phBodyGetY(cube) - 2)) == about(1, 0.01));
    }
    SECTION("sag") {
        const float strength = GENERATE(200.0F, 1e6F, 1e18F);
        attach(strength, 40);
        phWorldSetGravity(0, -10, 0);
        step(120);
        CHECK(phBodyGetY(cube) == about(2 - 20 / strength, 5e-4));
    }
    SECTION("damping") {
        attach(0, 4);
        moving({0, -1, 0}, cube);
        step(30);
        CHECK(phBodyGetVelY(cube) == about(-std::exp(-1.0), 2e-3));
    }
}

TEST_CASE_METHOD(Mounted, "A suspension's torque lasts one step, and its friction until it is set again",
                 "[joints]") {
    const int joint = phJointSuspCreate(1, 2, 3, 0, 1, 0, 1, 0, 0, 100, 20, body1, body2);
    constexpr float moment = 1.0F / 6;
    phJointSuspAddTorque(joint, 10);
    phJointSuspAddTorque(joint, 20);
    step(3);
    CHECK(phBodyGetOmegaX(cube) == about(30 * frameTime / moment, 1e-3));
    phJointSuspSetFriction(joint, -0.25F, 9);
    step(60);
    CHECK(phBodyGetOmegaX(cube) == about(3 - 0.25F / moment, 2e-3));
    spinning({-3, 0, 0}, cube);
    step(4);
    CHECK(phBodyGetOmegaX(cube) == about(0));

    phWorldSetGravity(0, -10, 0);
    phJointSetStiffness(joint, 0);
    phJointSuspSetSteer(joint, 30);
    step(120);
    CHECK(phJointSuspGetPos(joint) == about(-0.1, 1e-3));
    CHECK_THAT(omega(cube), IsNear(Vec3::Zero(), 1e-3F));
    phJointSuspAddTorque(joint, 10.25F);
    step();
    CHECK_THAT(omega(cube), IsNear({std::cos(30 * degree), 0, -0.5F}, 2e-4F));
}
