#include "world/dynamics/breaking.hpp"

#include "world/bodies/joints.hpp"

namespace nwphx {
namespace {

/// On A, about its anchor.
Vec3 meanTorqueOf(const JointState& state) {
    Vec3 torque = Vec3::Zero();
    for (const RowState& row : std::span(state.rows).first(state.rowCount)) {
        if (row.jacobian.linear.isZero(0)) torque += row.jacobian.angularA * row.meanForce;
    }
    return finiteOrZero(torque);
}

/// The share of its force and torque that the joint can bear; 1 if it holds.
float bearableShare(const JointLink& link) {
    const auto shareOf = [](float limit, const Vec3& force) {
        const double size = force.cast<double>().norm();
        return limit > 0 && size > limit ? static_cast<float>(limit / size) : 1;
    };
    return std::min(shareOf(link.breakForce, link.state.meanForce),
                    shareOf(link.breakTorque, meanTorqueOf(link.state)));
}

void breakJoint(World& world, JointId id) {
    JointLink& link = world.joints[id];
    assert(!link.idle);
    const auto handleOf = [&](BodyId body) { return body == BodyId::None ? 0 : world.bodies[body].handle; };
    const Vec3d anchor = link.a == BodyId::None
                             ? link.frameA.position
                             : world.bodies[link.a].state.pose * link.frameA.position.cast<float>();
    const auto [second, first] =
        link.a == BodyId::None ? std::pair(link.a, link.b) : std::pair(link.b, link.a);
    world.events.add({.kind = EventKind::JointBroke,
                      .first = handleOf(first),
                      .second = handleOf(second),
                      .joint = link.handle,
                      .position = anchor.cast<float>()});

    link.broken = true;
    refreshIdleness(world, id);
}

}  // namespace

void JointBreaker::reserve(World& world, const Islands& islands) {
    if (!world.jointsMayBreak) return;
    world.events.reserve(islands.joints.size());
    bearable_.assign(islands.plans.size(), 1);
}

void JointBreaker::run(World& world, const Islands& islands, const Solver& solver,
                       StepProblem& solved) noexcept {
    if (!world.jointsMayBreak) return;
    for (const JointId id : islands.joints) {
        const JointLink& link = world.joints[id];
        if (link.breakForce == 0 && link.breakTorque == 0) continue;
        const float share = bearableShare(link);
        if (share == 1) continue;
        float& ofIsland = bearable_[islands.planBetween(world, link)];
        ofIsland = std::min(ofIsland, share);
        breakJoint(world, id);
    }

    // The joint has held for the whole step, with more than it could bear. Without the excess back, a wall
    // would break off and stand still, and so would what hit it.
    for (std::size_t plan = 0; plan < bearable_.size(); ++plan) {
        if (bearable_[plan] < 1)
            solver.scaleConstraintImpulses(solved, solved.islands[solved.islandOf[plan]], bearable_[plan]);
    }
}

}  // namespace nwphx
