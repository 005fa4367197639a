#pragma once

#include "solver/joint_rows.hpp"
#include "world/body.hpp"

namespace nwphx {

/// Adds the damping of the body's water to its flight, and the lift too where it is gentle enough to hold for
/// a whole step. Otherwise it marks the flight as buoyed.
void applyWater(Body& body, const Vec3& gravity, float seconds);

/// The lift on a buoyed body for one step, as springs in the solver: so it is stable for any mass, and a
/// light raft still carries its heavy load at the right draught.
class Buoyancy final : public JointDescriber {
public:
    Buoyancy(BodyId id, const Body& buoyed, const Vec3& gravity);

    void describe(const JointPose& pose, JointRows& rows) override;

    BodyId body;
    JointMemory memory;

private:
    const Body* body_;
    Vec3 up_;       ///< against gravity
    float weight_;  ///< of a unit volume of the water

    float drag_;  ///< when wholly submerged
};

}  // namespace nwphx
