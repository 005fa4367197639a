#include "api/checks.hpp"
#include "support/joints.hpp"

using namespace nwphx;
using namespace nwphx::test;

namespace {

/// 12 kg and 2 wide, hinged upright at one edge, about which its moment is 16.
struct MotorDoor {
    explicit MotorDoor(bool worldFirst = false)
        : body(undamped(at({1, 0, 0}, phBodyCreateBox(2, 2, 0.01F, 12)))),
          joint(worldFirst ? hinge({0, 0, 0}, {0, 1, 0}, 0, body) : hinge({0, 0, 0}, {0, 1, 0}, body, 0)) {}

    int body;
    int joint;
};

}  // namespace

TEST_CASE_METHOD(EmptyWorld, "A hinge motor gains speed by its torque, up to its spin", "[motors]") {
    const MotorDoor door(GENERATE(false, true));
    phJointHingeSetMotor(door.joint, 2, 16);
    step(60);
    CHECK(phJointHingeGetOmega(door.joint) == about(1, 2e-4));
    CHECK(phJointHingeGetMotorTorque(door.joint) == about(16, 0.01));
    step(120);
    CHECK(phJointHingeGetOmega(door.joint) == about(2, 1e-3));
    CHECK(phJointHingeGetMotorTorque(door.joint) == about(0, 0.01));

    phJointHingeSetMotor(door.joint, 0, 0);
    step(30);
    CHECK(phJointHingeGetOmega(door.joint) == about(2, 5e-4));
    phJointHingeSetMotor(door.joint, 0, 32);
    step(30);
    CHECK(phJointHingeGetOmega(door.joint) == about(1, 5e-4));
    CHECK(stepUntilAsleep(door.body));
}

TEST_CASE_METHOD(EmptyWorld, "A servo reaches its angle without overshoot, and sleeps there", "[motors]") {
    const MotorDoor door;
    const float torque = GENERATE(20.0F, 1e6F);
    const float goal = GENERATE(-90.0F, 170.0F);
    phJointHingeSetServo(door.joint, goal, 1.5F, torque);
    for (int i = 0; i < 400; ++i) {
        step();
        REQUIRE(std::abs(phJointHingeGetOmega(door.joint)) < 1.503F);
        REQUIRE(phJointHingeGetAngle(door.joint) / goal < 1.001F);
    }
    CHECK(phJointHingeGetAngle(door.joint) == about(goal, 0.02));
    CHECK(phBodyGetSleep(door.body) == 1);

    phJointHingeSetServo(door.joint, -170, 1.5F, torque);
    step(10);
    CHECK(phJointHingeGetOmega(door.joint) * goal > 0);
}

TEST_CASE_METHOD(EmptyWorld, "A motor stalls at a limit and sleeps, but a slow one keeps going", "[motors]") {
    const MotorDoor door;
    phJointHingeSetLimit(door.joint, -10, 30);
    phJointHingeSetMotor(door.joint, 1, 100);
    CHECK(stepUntilAsleep(door.body));
    CHECK(phJointHingeGetAngle(door.joint) == about(30, 0.1));
    phJointHingeSetMotor(door.joint, -0.005F, 100);
    step(600);
    CHECK(phJointHingeGetAngle(door.joint) == about(30 - 0.05 / degree, 0.1));
}

TEST_CASE_METHOD(EmptyWorld, "A slider's servo lifts what its force can bear", "[motors]") {
    const int elevator = undamped(phBodyCreateBox(2, 0.2F, 2, 10));
    const int slider = phJointSliderCreate(0, 0, 0, 0, 1, 0, elevator, 0);
    const int load = undamped(cubeAt({0, 0.6F, 0}, 20));
    phJointSliderSetServo(slider, 2, 1, 400);
    step(90);
    CHECK(phJointSliderGetVel(slider) == about(1, 2e-4));
    step(120);
    CHECK(phJointSliderGetPos(slider) == about(2, 1e-3));
    CHECK(phBodyGetY(load) == about(2.6, 2e-3));
    CHECK(phJointSliderGetMotorForce(slider) == about(30 * defaultGravity, 0.1));

    phJointSliderSetMotor(slider, 1, 150);
    step(60);
    CHECK(phJointSliderGetVel(slider) == about(5 - defaultGravity, 0.001));
    phJointSliderSetMotor(slider, 1, -1);
    CHECK_THAT(takeError(), names("phJointSliderSetMotor", "maxForce is negative"));
    phJointHingeSetMotor(slider, 1, 1);
    CHECK_THAT(takeError(), names("phJointHingeSetMotor", "is a slider, not a hinge"));
}
