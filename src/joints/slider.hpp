#pragma once

#include "joints/motor.hpp"
#include "joints/shared_rows.hpp"

namespace nwphx {

/// Moves along X.
struct SliderJoint final : JointOf<SliderJoint> {
    static constexpr const char* kindName = "a slider";

    void describe(const JointPose& pose, JointRows& rows) override {
        lockToRail(rows, pose);
        lock(rows, rotationOf(pose.a.frame, pose.b.frame));
        if (motor.isOn()) motor.drive(rows, travelOf(pose), rows.inverseMassAlong({.linear = Vec3::UnitX()}));
        if (travel != unlimited) limit(rows, travelOf(pose), travel);
    }

    Interval travel = unlimited;
    Motor motor;
};

}  // namespace nwphx
