#pragma once

#include "joints/shared_rows.hpp"

namespace nwphx {

/// Resists A's spin with a torque of bounded size.
struct DryRollingJoint final : JointOf<DryRollingJoint> {
    static constexpr const char* kindName = "a dry rolling joint";

    // Rows have bounds of their own, so the whole is shared out in the direction of the torque that would
    // stop the spin. What that does not need goes to each row alike.
    void describe(const JointPose& pose, JointRows& rows) override {
        const double most = std::min(double{pose.a.momentX} * deceleration, 1e30);
        const Vec3d last(rows.lastForce(0), rows.lastForce(1), rows.lastForce(2));
        const Vec3d stopping =
            last - pose.a.velocity.angular.cast<double>() * pose.a.momentX / rows.substep();
        const double size = stopping.norm();
        const Vec3d needed = size > most ? Vec3d(stopping * (most / size)) : stopping;
        const double spare = std::max(square(most) - square(size), 0.0) / 3;
        for (int i = 0; i < 3; ++i) {
            const auto bound = static_cast<float>(std::sqrt(square(needed[i]) + spare));
            rows.motor(aboutAxis(Vec3::Unit(i)), 0, {-bound, bound});
        }
    }

    [[nodiscard]] bool resistsFall(const JointPose& /*pose*/, const Vec3& /*gravity*/) const override {
        return false;
    }

    float deceleration = 0;  ///< the greatest torque, over A's moment of inertia about its own X
};

}  // namespace nwphx
