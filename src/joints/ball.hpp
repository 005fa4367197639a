#pragma once

#include "joints/shared_rows.hpp"

namespace nwphx {

/// Turns freely about a point, or within a cone and a twist about X.
struct BallJoint final : JointOf<BallJoint> {
    static constexpr const char* kindName = "a ball joint";

    void describe(const JointPose& pose, JointRows& rows) override {
        rows.pivot();
        if (cone == unlimited && twist == unlimited) return;
        limit(rows, coneOf(pose.a.frame, pose.b.frame), cone);
        limit(rows, winding.unwrap(rows, twistOf(pose.a.frame, pose.b.frame), twist), twist);
    }

    Interval cone = unlimited;
    Interval twist = unlimited;
    Winding winding;
};

}  // namespace nwphx
