#pragma once

#include "joints/motor.hpp"
#include "joints/shared_rows.hpp"

namespace nwphx {

/// Turns about X.
struct HingeJoint final : JointOf<HingeJoint> {
    static constexpr const char* kindName = "a hinge";

    void describe(const JointPose& pose, JointRows& rows) override {
        rows.pivot();
        lockAxis(rows, pose);
        const Measure angle = winding.unwrap(rows, twistOf(pose.a.frame, pose.b.frame), angles);
        if (motor.isOn())
            motor.drive(rows, nearestTurn(angle), rows.inverseInertiaAbout(angle.axis.angularA));
        if (angles != unlimited) limit(rows, angle, angles);
    }

    /// Without limits, a servo takes the shorter way to a goal within a half turn of 0.
    [[nodiscard]] Measure nearestTurn(Measure angle) const {
        constexpr float halfTurn = 1.0001F * pi;
        if (!motor.goal || angles != unlimited || std::abs(*motor.goal) > halfTurn) return angle;
        const float way = *motor.goal - angle.value;
        if (std::abs(way) > halfTurn) angle.value += 2 * pi * std::floor(way / (2 * pi) + 0.5F);
        return angle;
    }

    Interval angles = unlimited;
    Motor motor;
    Winding winding;
};

}  // namespace nwphx
