#include "world/breaking.hpp"

#include "world/joints.hpp"
#include "world/pose_problem.hpp"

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

/// The greatest speed that the body, or one that it touches, would have had without the solver.
float speedAround(const World& world, BodyId id, float seconds) {
    const auto speedOf = [&](const Body& body) {
        const Flight& flight = body.flight;
        const Twist velocity = flight.velocity + (flight.acceleration + Twist{flight.gravity}) * seconds;
        return velocity.linear.norm() + velocity.angular.norm() * body.extent.reach;
    };
    float speed = speedOf(world.bodies[id]);
    for (const ContactId contact : world.bodies[id].contacts) {
        if (world.contacts[contact].touching)
            speed = std::max(speed, speedOf(world.bodies[world.contacts[contact].other(id)]));
    }
    return speed;
}

// The joint has held for the whole step, with more than it could bear. Without the excess back, a wall would
// break off and stand still. A light body only passed that load on, so it gets no more speed than is around
// it.
void returnExcess(World& world, BodyId id, const Vec3& lever, const Twist& excess) {
    if (slotOf(world, id) == stillBody) return;
    SolverBody& body = world.workspace.problem.bodies[slotOf(world, id)];
    const Twist gain{excess.linear * body.inverseMass,
                     body.inverseInertia * (excess.angular + lever.cross(excess.linear))};
    const float speed = std::sqrt(gain.linear.squaredNorm() + body.gyration * gain.angular.squaredNorm());
    if (!(speed > 0 && speed < infinity)) return;
    body.velocity += gain * std::min(1.0F, speedAround(world, id, world.workspace.problem.seconds) / speed);
}

void breakJoint(World& world, JointId id, float borne) {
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

    const JointPose pose = jointPose(world, link);
    const Twist excess = Twist{link.memory.meanForce, meanTorqueOf(link.memory)} *
                         ((1 - borne) * world.workspace.problem.seconds);
    returnExcess(world, link.a, pose.a.lever, excess * -1);
    returnExcess(world, link.b, pose.b.lever + pose.gap, excess);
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
        if (const float borne = bearableShare(link); borne < 1) breakJoint(world, id, borne);
    }
}

}  // namespace nwphx
