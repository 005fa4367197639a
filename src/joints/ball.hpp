#pragma once

#include "joints/shared_rows.hpp"

namespace nwphx {

/// A spherical joint: rotates freely about a point, or within a cone limit and a twist limit about X.
///     C = d, Cdot = vA + wA x rA - vB - wB x rB, J = [I, -skew(rA), -I, skew(rB)]
struct BallJoint {
    static constexpr const char* kindName = "a ball joint";
    enum class Row : std::uint8_t { PointX, PointY, PointZ, ConeLimit, TwistLimit };

    void describe(const JointPose& pose, JointRows& rows) {
        rows.pointConstraint(Row::PointX);
        if (cone == unlimited && twist == unlimited) return;
        limit(rows, Row::ConeLimit, coneOf(pose.a.frame, pose.b.frame), cone);
        const JointCoordinate angle = unwrapper.unwrap(rows, twistOf(pose.a.frame, pose.b.frame), twist);
        limit(rows, Row::TwistLimit, angle, twist);
        rows.continueAsBall(cone, twist, angle.value);
    }

    Interval cone = unlimited;
    Interval twist = unlimited;
    AngleUnwrapper unwrapper{};
};

}  // namespace nwphx
