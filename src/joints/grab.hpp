#pragma once

#include "base/pose.hpp"
#include "joints/motor.hpp"
#include "joints/shared_rows.hpp"

namespace nwphx {

/// A hand of limited strength, which draws frame A toward frame B.
struct GrabJoint final : JointOf<GrabJoint> {
    static constexpr const char* kindName = "a grab joint";

    void describe(const JointPose& pose, JointRows& rows) override {
        const auto along = [&](int i) { return Measure{betweenAnchors(pose, Vec3::Unit(i)), pose.gap[i]}; };
        draw(pose, rows, 0, {along(0), along(1), along(2)}, mostForce);
        if (mostTorque == 0) return;
        const Vec3 turn = turnBetween(pose.b.frame, pose.a.frame);
        const auto about = [&](int i) { return Measure{aboutAxis(Vec3::Unit(i)), turn[i]}; };
        draw(pose, rows, 3, {about(0), about(1), about(2)}, mostTorque);
    }

    static void draw(const JointPose& pose, JointRows& rows, int firstRow,
                     const std::array<Measure, 3>& errors, float most) {
        const Vec3 error(errors[0].value, errors[1].value, errors[2].value);
        Vec3 inverseMasses;
        for (int i = 0; i < 3; ++i) inverseMasses[i] = rows.inverseMassAlong(errors[i].axis);
        const float distance = error.norm();
        const float speed = std::min(approachRate(distance, 0.5F * most * inverseMasses.minCoeff()), 1e4F);
        const Vec3 rates = distance > 0 ? finiteOrZero(error * (-speed / distance)) : Vec3::Zero();

        Vec3d wanted;
        for (int i = 0; i < 3; ++i) {
            const double lag = rates[i] - errors[i].axis.rate(pose);
            wanted[i] = 0.5 * (rows.lastForce(firstRow + i) +
                               lag / (std::max(inverseMasses[i], 1e-30F) * double{rows.substep()}));
        }
        const Vec3 bounds = finiteOrZero(shareBound(most, wanted));
        for (int i = 0; i < 3; ++i) rows.softMotor(errors[i].axis, rates[i], {-bounds[i], bounds[i]});
    }

    float mostForce = 0;
    float mostTorque = 0;
};

}  // namespace nwphx
