#include "world/platforms/platforms.hpp"

#include "world/bodies/invalidate.hpp"
#include "world/bodies/joints.hpp"

namespace nwphx {
namespace {

WorldPose poseAfterCoasting(const Body& body, float seconds) {
    const BodyState& state = body.state;
    if (state.twist().isZero()) return state.pose;
    const Quat rotation = state.omega.isZero(0)
                              ? state.pose.rotation
                              : (rotationBy(state.omega * seconds) * state.pose.rotation).normalized();
    const Vec3 arc = state.pose.rotation * body.mass.centre - rotation * body.mass.centre;
    return {state.pose.position + (state.velocity * seconds + arc).cast<double>(), rotation};
}

WorldPose poseTowardTarget(const WorldPose& pose, const Kinematic& kinematic, float seconds) {
    const double share = seconds / std::max<double>(kinematic.secondsToTarget.value_or(0), seconds);
    if (share > tuning::targetReachedShare || kinematic.target == pose) return kinematic.target;
    const Vec3 rotation =
        rotationVectorBetween(pose.rotation, kinematic.target.rotation) * static_cast<float>(share);
    return {pose.position + (kinematic.target.position - pose.position) * share,
            rotation.isZero(0) ? pose.rotation : (rotationBy(rotation) * pose.rotation).normalized()};
}

Twist velocityToward(const Body& body, const WorldPose& next, float seconds) {
    const Vec3 translation = (next * body.mass.centre - body.state.pose * body.mass.centre).cast<float>();
    return {clampedLength(translation / seconds, tuning::maxSpeed),
            rotationVectorBetween(body.state.pose.rotation, next.rotation) / seconds};
}

/// The minmod limiter: what two changes of velocity in a row have in common is an acceleration. The rest is
/// sudden.
Vec3 steadyPart(const Vec3& change, const Vec3& earlier) {
    return change.cwiseMin(earlier.cwiseMax(0.0F)).cwiseMax(earlier.cwiseMin(0.0F));
}

/// Returns the sudden part of its change of velocity.
Twist planTravel(World& world, BodyId id, Kinematic& kinematic, float seconds) {
    Body& body = world.bodies[id];
    PredictedMotion& motion = body.predicted = {};
    kinematic.next = kinematic.coasts ? poseAfterCoasting(body, seconds)
                                      : poseTowardTarget(body.state.pose, kinematic, seconds);
    motion.travels = kinematic.next != body.state.pose;
    if (!motion.travels && kinematic.velocity.isZero()) return {};

    motion.velocity = kinematic.coasts ? body.state.twist() : velocityToward(body, kinematic.next, seconds);
    motion.translation = motion.velocity.linear * seconds;
    motion.rotation = motion.velocity.angular * seconds;
    const Twist change = motion.velocity - kinematic.velocity;
    Twist steady;
    if (motion.travels)
        steady = {steadyPart(change.linear, kinematic.deltaVelocity.linear),
                  steadyPart(change.angular, kinematic.deltaVelocity.angular)};
    motion.acceleration = steady * (1 / seconds);

    invalidate(world, id, Change::AboutToTravel);
    for (const JointId joint : body.links.joints) {
        if (!world.joints[joint].idle) forceJointAwake(world, joint);
    }
    return change - steady;
}

void finishTravel(World& world, BodyId id, Kinematic& kinematic, float seconds) {
    Body& body = world.bodies[id];
    kinematic.stepped = true;
    kinematic.deltaVelocity = body.predicted.velocity - kinematic.velocity;
    kinematic.velocity = body.predicted.velocity;
    if (kinematic.secondsToTarget) *kinematic.secondsToTarget -= seconds;
    if (kinematic.coasts) {
        kinematic.target = kinematic.next;
    } else {
        body.state.velocity = kinematic.velocity.linear;
        body.state.omega = kinematic.velocity.angular;
    }
    body.history.deltaPose = {};
    if (!body.predicted.travels) return;

    body.history.deltaPose = {(kinematic.next.position - body.state.pose.position).cast<float>(),
                              rotationBy(body.predicted.rotation)};
    body.state.pose = kinematic.next;
    invalidate(world, id, Change::Travelled);
    assert(world.moved.size() < world.moved.capacity());
    world.moved.push_back(id);
}

}  // namespace

void PlatformFeature::prepare(World& world, const StepContext& step) {
    for (auto& [id, kinematic] : world.kinematics) {
        if (world.bodies[id].status.enabled)
            riders_.carry(world, id, planTravel(world, id, kinematic, step.seconds), step.journal);
    }
}

void PlatformFeature::commit(World& world, float seconds) noexcept {
    for (auto& [id, kinematic] : world.kinematics) {
        if (world.bodies[id].status.enabled) finishTravel(world, id, kinematic, seconds);
    }
}

}  // namespace nwphx
