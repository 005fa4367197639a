#pragma once

#include "joints/shared_rows.hpp"

namespace nwphx {

/// Moves along X and turns about it.
struct CorkJoint final : JointOf<CorkJoint> {
    static constexpr const char* kindName = "a cork joint";

    void describe(const JointPose& pose, JointRows& rows) override {
        lockToRail(rows, pose);
        lockAxis(rows, pose);
        limit(rows, travelOf(pose), travel);
        limit(rows, winding.unwrap(rows, twistOf(pose.a.frame, pose.b.frame), angles), angles);
    }

    Interval travel = unlimited;
    Interval angles = unlimited;
    Winding winding;
};

}  // namespace nwphx
