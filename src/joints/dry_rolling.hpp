#pragma once

#include "joints/shared_rows.hpp"

namespace nwphx {

/// Resists A's spin with a torque of bounded size.
struct DryRollingJoint final : JointOf<DryRollingJoint> {
    static constexpr const char* kindName = "a dry rolling joint";

    void describe(const JointPose& pose, JointRows& rows) override {
        const double most = std::min(double{pose.a.momentX} * deceleration, 1e30);
        const Vec3d last(rows.lastForce(0), rows.lastForce(1), rows.lastForce(2));
        const Vec3d stopping =
            last - pose.a.velocity.angular.cast<double>() * pose.a.momentX / rows.substep();
        const Vec3 bounds = shareBound(most, stopping);
        for (int i = 0; i < 3; ++i) rows.motor(aboutAxis(Vec3::Unit(i)), 0, {-bounds[i], bounds[i]});
    }

    [[nodiscard]] bool resistsFall(const JointPose& /*pose*/, const Vec3& /*gravity*/) const override {
        return false;
    }

    float deceleration = 0;  ///< the greatest torque, over A's moment of inertia about its own X
};

}  // namespace nwphx
