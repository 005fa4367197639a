#pragma once

#include "joints/shared_rows.hpp"

namespace nwphx {

/// Turns about X.
struct HingeJoint final : JointOf<HingeJoint> {
    static constexpr const char* kindName = "a hinge";

    void describe(const JointPose& pose, JointRows& rows) override {
        rows.pivot();
        lockAxis(rows, pose);
        const Measure angle = winding.unwrap(rows, twistOf(pose.a.frame, pose.b.frame), angles);
        if (angles != unlimited) limit(rows, angle, angles);
    }

    Interval angles = unlimited;
    Winding winding;
};

}  // namespace nwphx
