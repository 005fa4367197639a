#pragma once

#include "joints/shared_rows.hpp"

namespace nwphx {

/// Keeps the anchors within a distance of each other.
struct RopeJoint final : JointOf<RopeJoint> {
    static constexpr const char* kindName = "a rope";

    void describe(const JointPose& pose, JointRows& rows) override {
        // A rope of no length has no direction.
        if (length == 0) return rows.pivot();
        const float distance = pose.gap.norm();
        const Vec3 direction = distance > 0 ? Vec3(pose.gap / distance) : Vec3::UnitY();
        rows.limit(betweenAnchors(pose, direction), distance, {-infinity, length});
    }

    float length = 0;
};

}  // namespace nwphx
