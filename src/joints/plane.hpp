#pragma once

#include "joints/shared_rows.hpp"

namespace nwphx {

/// Moves at right angles to X, and spins only about it.
struct PlaneJoint final : JointOf<PlaneJoint> {
    static constexpr const char* kindName = "a plane joint";

    void describe(const JointPose& pose, JointRows& rows) override {
        lock(rows, travelOf(pose));
        lockAxis(rows, pose);
    }

    [[nodiscard]] bool resistsFall(const JointPose& pose, const Vec3& gravity) const override {
        return square(gravity.dot(pose.b.frame * Vec3::UnitX())) > 1e-8F * gravity.squaredNorm();
    }
};

}  // namespace nwphx
