#include "world/breaking.hpp"

#include "world/islands.hpp"
#include "world/joints.hpp"

namespace nwphx {
namespace {

/// On A, about its anchor.
Vec3 meanTorqueOf(const JointMemory& memory) {
    Vec3 torque = Vec3::Zero();
    for (const RowMemory& row : std::span(memory.rows).first(memory.rowCount)) {
        if (row.axis.linear.isZero(0)) torque += row.axis.angularA * row.meanForce;
    }
    return finiteOrZero(torque);
}

/// The share of its load that the joint can bear; 1 if it holds.
float bearableShare(const JointLink& link) {
    const auto shareOf = [](float limit, const Vec3& load) {
        const double size = load.cast<double>().norm();
        return limit > 0 && size > limit ? static_cast<float>(limit / size) : 1;
    };
    return std::min(shareOf(link.breakForce, link.memory.meanForce),
                    shareOf(link.breakTorque, meanTorqueOf(link.memory)));
}

void breakJoint(World& world, JointId id) {
    JointLink& link = world.joints[id];
    const auto tagOf = [&](BodyId body) { return body == BodyId::None ? 0 : world.bodies[body].tag; };
    const Vec3d anchor = link.a == BodyId::None
                             ? link.frameA.position
                             : world.bodies[link.a].pose * link.frameA.position.cast<float>();
    const auto [second, first] =
        link.a == BodyId::None ? std::pair(link.a, link.b) : std::pair(link.b, link.a);
    world.events.add({.kind = EventKind::JointBroke,
                      .first = tagOf(first),
                      .second = tagOf(second),
                      .joint = link.tag,
                      .position = anchor.cast<float>()});

    link.broken = true;
    reviewIdleness(world, id);
}

}  // namespace

void setBreakLimit(World& world, JointId id, float JointLink::*limit, float value) {
    world.jointsMayBreak = world.jointsMayBreak || value > 0;
    if (std::exchange(world.joints[id].*limit, value) != value) wakeJoint(world, id);
}

void breakJoints(World& world) {
    for (const JointId id : world.workspace.joints) {
        const JointLink& link = world.joints[id];
        if (link.breakForce == 0 && link.breakTorque == 0) continue;
        const float borne = bearableShare(link);
        if (borne == 1) continue;
        breakJoint(world, id);
        IslandPlan& plan = planFor(world, link.a, link.b);
        plan.borne = std::min(plan.borne, borne);
    }

    // The joint has held for the whole step, with more than it could bear. Without the excess back, a wall
    // would break off and stand still, and so would what hit it.
    Workspace& workspace = world.workspace;
    for (const IslandPlan& plan : workspace.plans) {
        if (plan.borne < 1)
            workspace.solver.weaken(workspace.problem, workspace.problem.islands[plan.island], plan.borne);
    }
}

}  // namespace nwphx
