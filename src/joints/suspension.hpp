#pragma once

#include "base/pose.hpp"
#include "joints/shared_rows.hpp"

namespace nwphx {

/// The wheel A spins about its frame's X, and travels and steers along X of the chassis B.
struct SuspensionJoint final : JointOf<SuspensionJoint> {
    static constexpr const char* kindName = "a suspension joint";

    void describe(const JointPose& pose, JointRows& rows) override {
        const Quat hub = pose.b.frame * rotationBy(steer * Vec3::UnitX()) * straightHub;
        const Measure rise = travelOf(pose);
        const float mass = pose.b.mass > 0 ? pose.b.mass : pose.a.mass;
        lockToRail(rows, pose);
        lock(rows, swingOf(pose.a.frame, hub));
        rows.spring(rise.axis, rise.value, mass * stiffness, mass * damping);
        limit(rows, rise, travel);
        rows.motor(aboutAxis(hub * Vec3::UnitX()), 0,
                   {given.torque + friction.least, given.torque + friction.most});
    }

    void endStep() override { given = {}; }
    Urge* urge() override { return &given; }

    Quat straightHub = Quat::Identity();  ///< the wheel's frame in the chassis', with no steer or spin
    float stiffness = 0;                  ///< over the mass of the chassis, as is the damping
    float damping = 0;
    Interval travel = unlimited;
    float steer = 0;
    Urge given;
    Interval friction{0, 0};
};

}  // namespace nwphx
