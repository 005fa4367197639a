#pragma once

#include <optional>

#include "joints/joint.hpp"

namespace nwphx {

/// What a game says of a tire. Vectors are in the chassis' coordinates, and no number is negative.
struct TireDesign {
    Vec3 hub;  ///< with no load on the spring
    Vec3 up;   ///< unit: the axis of travel and of steering
    Vec3 pin;  ///< unit: the axle before steering, not along `up`
    float mass;
    float width;
    float radius;
    float shock;   ///< Newton's damping, for a unit of mass
    float spring;  ///< and its stiffness
    float length;  ///< the least travel each way
};

struct TireSpring {
    float stiffness = 0;
    float damping = 0;
    float travel = 0;  ///< to the stop on either side

    bool operator==(const TireSpring&) const = default;
};

/// Ties a tire, body A, to its chassis, body B. Both frames lie at the hub, and start with the chassis' axes.
class TireJoint : public JointOf<TireJoint> {
public:
    TireJoint(TireDesign made, float inertia) : design(std::move(made)), inertia_(inertia) {}

    void describe(const JointPose& pose, JointRows& rows) override;
    void endStep() override;

    Urge* urge() override { return &given; }

    /// In world axes: the steered pin, and the unit vector along which a positive spin rolls.
    [[nodiscard]] Vec3 axle(const JointPose& pose) const { return pose.b.frame * (steer * design.pin); }
    [[nodiscard]] Vec3 heading(const JointPose& pose) const;

    /// Relative to the chassis.
    [[nodiscard]] float spin(const JointPose& pose) const { return aboutAxis(axle(pose)).rate(pose); }

    /// Over the last step: the suspension's force on the chassis, and the brake's torque on the tire.
    static float load(const JointMemory& memory);
    static float brakeTorque(const JointMemory& memory);

    TireDesign design;
    TireSpring spring;
    Quat steer = Quat::Identity();  ///< about `design.up`
    Urge given;

private:
    void holdHub(const JointPose& pose, JointRows& rows) const;
    void holdAxle(const JointPose& pose, JointRows& rows) const;
    void drive(const JointPose& pose, JointRows& rows) const;

    float inertia_;                    ///< the tire's, about every axis
    std::optional<float> brakedSpin_;  ///< to hold; known once the step has begun
};

}  // namespace nwphx
