#pragma once

#include "joints/shared_rows.hpp"

namespace nwphx {

/// A distance limit between the anchors. With n = d / |d|:
///     C = |d| - length <= 0, J = [n, rA x n, -n, -rB x n]
struct RopeJoint {
    static constexpr const char* kindName = "a rope";
    enum class Row : std::uint8_t { PointX, PointY, PointZ, Limit };

    void describe(const JointPose& pose, JointRows& rows) const {
        // A rope of no length has no direction.
        if (length == 0) return rows.pointConstraint(Row::PointX);
        const float distance = pose.separation.norm();
        const Vec3 direction = distance > 0 ? Vec3(pose.separation / distance) : Vec3::UnitY();
        rows.limit(Row::Limit, pointJacobian(pose, direction), distance, {-infinity, length});
    }

    float length = 0;
};

}  // namespace nwphx
