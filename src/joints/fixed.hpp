#pragma once

#include "joints/shared_rows.hpp"

namespace nwphx {

/// Keeps the frames together.
struct FixedJoint final : JointOf<FixedJoint> {
    static constexpr const char* kindName = "a fixed joint";

    void describe(const JointPose& pose, JointRows& rows) override {
        rows.pivot();
        lock(rows, rotationOf(pose.a.frame, pose.b.frame));
    }
};

}  // namespace nwphx
