#pragma once

#include "joints/shared_rows.hpp"

namespace nwphx {

/// Keeps anchor A from moving along some of the world's axes.
struct AxisLockJoint final : JointOf<AxisLockJoint> {
    void describe(const JointPose& pose, JointRows& rows) override {
        for (int i = 0; i < 3; ++i) {
            if ((axes >> i & 1U) != 0) rows.lock(betweenAnchors(pose, Vec3::Unit(i)), pose.gap[i]);
        }
    }

    /// Its body feels no gravity along those axes.
    [[nodiscard]] bool resistsFall(const JointPose& /*pose*/, const Vec3& /*gravity*/) const override {
        return false;
    }

    unsigned axes = 0;  ///< see withoutAxes
};

}  // namespace nwphx
