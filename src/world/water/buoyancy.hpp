#pragma once

#include "solver/joint_rows.hpp"
#include "world/state/feature.hpp"

namespace nwphx {

/// The water's force on one body for one step, as springs in the solver: so it is stable for any mass, and a
/// light raft still carries its heavy load at the right draught.
class Buoyancy {
public:
    enum class Row : std::uint8_t { Heave, Tilt1, Tilt2, YawDrag, DragX, DragY, DragZ };

    Buoyancy(const Body& buoyed, const Vec3& gravity);

    void describe(const JointPose& pose, JointRows& rows);

    JointState state;

private:
    const Body* body_;
    Vec3 up_;       ///< against gravity
    float weight_;  ///< of a unit volume of the water
    float drag_;    ///< when wholly submerged
};

class WaterFeature final : public Feature {
public:
    /// Adds the water's damping, and its buoyancy too where that is gentle enough to hold for a whole step.
    void addForces(const World& world, Body& body, float seconds) const override;
    void addRows(const World& world, std::span<const BodyId> bodies,
                 std::vector<BodyConstraint>& constraints) override;

private:
    std::vector<Buoyancy> buoyancies_;
};

}  // namespace nwphx
