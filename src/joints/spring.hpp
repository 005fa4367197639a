#pragma once

#include "joints/shared_rows.hpp"

namespace nwphx {

/// Pulls the anchors toward a distance from each other.
struct SpringJoint final : JointOf<SpringJoint> {
    static constexpr const char* kindName = "a spring";

    void describe(const JointPose& pose, JointRows& rows) override {
        if (length == 0) {
            // A spring of no length has no direction at rest, and is the same as one along each axis.
            for (int i = 0; i < 3; ++i)
                rows.spring(betweenAnchors(pose, Vec3::Unit(i)), pose.gap[i], strength, damper);
            return;
        }
        const float distance = pose.gap.norm();
        const Vec3 direction = distance > 0 ? Vec3(pose.gap / distance) : Vec3::UnitY();
        rows.spring(betweenAnchors(pose, direction), distance - length, strength, damper);
    }

    float length = 0;
    float strength = 0;  ///< force for a unit of stretch
    float damper = 0;    ///< and for a unit of its rate
};

}  // namespace nwphx
