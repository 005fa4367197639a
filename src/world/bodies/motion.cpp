#include "world/bodies/motion.hpp"

#include "world/bodies/activity.hpp"
#include "world/bodies/invalidate.hpp"
#include "world/bodies/mass.hpp"

namespace nwphx {
namespace {

void placeAlone(World& world, BodyId id, const WorldPose& pose) {
    assert(pose.position.allFinite());
    Body& body = world.bodies[id];
    if (pose.position != body.state.pose.position) body.history.deltaPose.position.setZero();
    if (pose.rotation.coeffs() != body.state.pose.rotation.coeffs())
        body.history.deltaPose.rotation.setIdentity();
    body.state.pose = pose;
    body.predicted = {};
    invalidate(world, id, Change::Pose);
}

void placeFamily(World& world, BodyId id, const WorldPose& pose) {
    const BodyState& parent = world.bodies[id].state;
    if (pose == parent.pose) return;
    const Quat rotation = pose.rotation * parent.pose.rotation.conjugate();
    for (const BodyId each : world.bodies[id].links.children) {
        BodyState& child = world.bodies[each].state;
        child.omega = parent.omega + rotation * (child.omega - parent.omega);
        const Vec3 offset = (child.pose.position - parent.pose.position).cast<float>();
        placeAlone(world, each,
                   {pose.position + (rotation * offset).cast<double>(),
                    (rotation * child.pose.rotation).normalized()});
    }
    placeAlone(world, id, pose);
}

/// False where the body has no way to travel: it is new or disabled.
bool setKinematicTarget(World& world, BodyId id, const WorldPose& target) {
    Kinematic& kinematic = world.kinematics.at(id);
    if (!kinematic.stepped || !world.bodies[id].status.enabled) return false;
    if (std::exchange(kinematic.target, target) == target) return true;
    kinematic.secondsToTarget.reset();
    kinematic.coasts = false;
    return true;
}

void startCoasting(World& world, BodyId id) {
    Kinematic& kinematic = world.kinematics.at(id);
    if (std::exchange(kinematic.coasts, true)) return;
    world.bodies[id].state.velocity = world.bodies[id].state.omega = Vec3::Zero();
    teleportBody(world, id, WorldPose(kinematic.target));
}

void addToChildren(World& world, const Body& parent, const Twist& deltaVelocity) {
    for (const BodyId each : parent.links.children) {
        BodyState& child = world.bodies[each].state;
        const Vec3 offset = (child.centre - parent.centre()).cast<float>();
        child.velocity = clampedLength(child.velocity + deltaVelocity.at(offset), tuning::maxSpeed);
        child.omega = clampedLength(child.omega + deltaVelocity.angular, tuning::maxSpin);
    }
}

void setMotion(World& world, BodyId id, Vec3 BodyState::*member, const Vec3& value) {
    Body& body = world.bodies[id];
    if (body.isKinematic()) startCoasting(world, id);
    const Twist before = body.state.twist();
    if (body.state.*member != value) {
        body.state.*member = value;
        invalidate(world, id, body.isDynamic() ? Change::Setting : Change::Support);
    }
    if (!body.isDynamic()) return;
    addToChildren(world, body, body.state.twist() - before);
    if (!value.isZero(0)) forceAwake(world, id);
}

}  // namespace

void placeBody(World& world, BodyId id, const WorldPose& pose) {
    if (!world.bodies[id].isKinematic()) return placeFamily(world, id, pose);
    if (!setKinematicTarget(world, id, pose)) teleportBody(world, id, pose);
}

void teleportBody(World& world, BodyId id, const WorldPose& pose) {
    Body& body = world.bodies[id];
    if (body.isKinematic()) world.kinematics.at(id).target = pose;
    body.history.steppedPose.reset();
    placeFamily(world, id, pose);
}

void setVelocity(World& world, BodyId id, const Vec3& velocity) {
    setMotion(world, id, &BodyState::velocity, clampedLength(velocity, tuning::maxSpeed));
}

void setOmega(World& world, BodyId id, const Vec3& omega) {
    setMotion(world, id, &BodyState::omega, clampedLength(omega, tuning::maxSpin));
}

void setKinematic(World& world, BodyId id, bool kinematic) {
    Body& body = world.bodies[id];
    if (body.isKinematic() == kinematic) return;
    assert(body.status.role == Role::None);
    const float mass = body.mass.given;
    const Twist velocity = !kinematic && mass > 0 ? body.state.twist() : Twist{};
    if (kinematic) {
        Kinematic& state = world.kinematics[id];
        state.target = body.state.pose;
        state.stepped = !body.isDirty();
        setMass(world, id, 0);
        body.mass.given = mass;
        body.status.type = MotionType::Kinematic;
    } else {
        teleportBody(world, id, WorldPose(givenPose(world, id)));
        world.kinematics.erase(id);
        body.status.type = MotionType::Static;
        setMass(world, id, mass);
    }
    body.state.velocity = velocity.linear;
    body.state.omega = velocity.angular;
    body.predicted = {};
    body.history.deltaPose = {};
    body.history.steppedPose.reset();
    invalidate(world, id, Change::Support);
}

}  // namespace nwphx
