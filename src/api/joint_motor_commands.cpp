// Motors and servos.
#include "api/joint_guard.hpp"
#include "joints/hinge.hpp"
#include "joints/slider.hpp"
#include "nwphx.h"

using namespace nwphx;

namespace {

/// `given()` checks the arguments. The axis of a joint whose bodies were swapped is reversed, so no sign
/// changes.
template <class Kind, class Given>
void setMotor(const char* command, int joint, const Given& given) noexcept {
    withJoint<Kind>(command, joint, [&](World& world, JointId id, Kind& kind) {
        Motor motor = given();
        motor.rate = std::clamp(motor.rate, -greatestSpeed, greatestSpeed);
        const bool wasOn = kind.motor.isOn();
        if (!update(kind.motor, motor) || world.joints[id].idle) return;
        wasOn == motor.isOn() ? wakeJoint(world, id) : jointChanged(world, id);
        if (motor.isOn() && motor.rate != 0) rouseJoint(world, id);
    });
}

template <class Kind>
float readMotor(const char* command, int joint) noexcept {
    return withJoint<Kind>(command, joint, [](World& world, JointId id, Kind&) {
        return Motor::forceIn(world.joints[id].memory) + 0.0F;
    });
}

}  // namespace

void NWPHX_CALL phJointHingeSetMotor(int joint, float omega, float maxTorque) {
    setMotor<HingeJoint>(__func__, joint, [&] {
        return Motor{numberFrom(ARG(omega)), nonNegativeFrom(ARG(maxTorque))};
    });
}

void NWPHX_CALL phJointHingeSetServo(int joint, float angle, float maxOmega, float maxTorque) {
    setMotor<HingeJoint>(__func__, joint, [&] {
        return Motor{nonNegativeFrom(ARG(maxOmega)), nonNegativeFrom(ARG(maxTorque)),
                     jointAngleFrom(ARG(angle))};
    });
}

float NWPHX_CALL phJointHingeGetMotorTorque(int joint) {
    return readMotor<HingeJoint>(__func__, joint);
}

void NWPHX_CALL phJointSliderSetMotor(int joint, float speed, float maxForce) {
    setMotor<SliderJoint>(__func__, joint, [&] {
        return Motor{numberFrom(ARG(speed)), nonNegativeFrom(ARG(maxForce))};
    });
}

void NWPHX_CALL phJointSliderSetServo(int joint, float position, float maxSpeed, float maxForce) {
    setMotor<SliderJoint>(__func__, joint, [&] {
        return Motor{nonNegativeFrom(ARG(maxSpeed)), nonNegativeFrom(ARG(maxForce)),
                     numberFrom(ARG(position))};
    });
}

float NWPHX_CALL phJointSliderGetMotorForce(int joint) {
    return readMotor<SliderJoint>(__func__, joint);
}
