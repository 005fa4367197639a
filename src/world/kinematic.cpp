#include "world/kinematic.hpp"

#include "world/activity.hpp"
#include "world/bodies.hpp"
#include "world/joints.hpp"
#include "world/pairs.hpp"
#include "world/riders.hpp"

namespace nwphx {
namespace {

WorldPose poseAfterCoasting(const Body& body, float seconds) {
    if (Twist{body.velocity, body.omega}.isZero()) return body.pose;
    const Quat rotation = body.omega.isZero(0)
                              ? body.pose.rotation
                              : (rotationBy(body.omega * seconds) * body.pose.rotation).normalized();
    const Vec3 swung = body.pose.rotation * body.massCentre - rotation * body.massCentre;
    return {body.pose.position + (body.velocity * seconds + swung).cast<double>(), rotation};
}

WorldPose poseTowardGoal(const Body& body, const Kinematic& kinematic, float seconds) {
    const double share = seconds / std::max<double>(kinematic.secondsToGoal.value_or(0), seconds);
    if (share > 0.999 || kinematic.goal == body.pose) return kinematic.goal;
    const Vec3 turn = turnBetween(body.pose.rotation, kinematic.goal.rotation) * static_cast<float>(share);
    return {body.pose.position + (kinematic.goal.position - body.pose.position) * share,
            turn.isZero(0) ? body.pose.rotation : (rotationBy(turn) * body.pose.rotation).normalized()};
}

Twist velocityToward(const Body& body, const WorldPose& next, float seconds) {
    const Vec3 way = (next * body.massCentre - body.pose * body.massCentre).cast<float>();
    return {clampedLength(way / seconds, greatestSpeed),
            turnBetween(body.pose.rotation, next.rotation) / seconds};
}

/// What two gains of velocity in a row have in common is an acceleration. The rest is a jolt.
Vec3 steadyPart(const Vec3& gain, const Vec3& earlier) {
    return gain.cwiseMin(earlier.cwiseMax(0.0F)).cwiseMax(earlier.cwiseMin(0.0F));
}

void planDrive(World& world, BodyId id, Kinematic& kinematic, float seconds) {
    Body& body = world.bodies[id];
    Flight& flight = body.flight = {};
    kinematic.next =
        kinematic.coasts ? poseAfterCoasting(body, seconds) : poseTowardGoal(body, kinematic, seconds);
    flight.driven = kinematic.next != body.pose;
    if (!flight.driven && kinematic.velocity.isZero()) return;

    flight.velocity =
        kinematic.coasts ? Twist{body.velocity, body.omega} : velocityToward(body, kinematic.next, seconds);
    flight.motion = flight.velocity.linear * seconds;
    flight.turn = flight.velocity.angular * seconds;
    const Twist gain = flight.velocity - kinematic.velocity;
    Twist steady;
    if (flight.driven)
        steady = {steadyPart(gain.linear, kinematic.gain.linear),
                  steadyPart(gain.angular, kinematic.gain.angular)};
    flight.acceleration = steady * (1 / seconds);

    markPlaced(world, id);
    wakeNeighbours(world, id);
    for (const JointId joint : body.joints) {
        if (!world.joints[joint].idle) rouseJoint(world, joint);
    }
    joltRiders(world, id, gain - steady);
}

void finishDrive(World& world, BodyId id, Kinematic& kinematic, float seconds) {
    Body& body = world.bodies[id];
    kinematic.stepped = true;
    kinematic.gain = body.flight.velocity - kinematic.velocity;
    kinematic.velocity = body.flight.velocity;
    if (kinematic.secondsToGoal) *kinematic.secondsToGoal -= seconds;
    if (kinematic.coasts) {
        kinematic.goal = kinematic.next;
    } else {
        body.velocity = kinematic.velocity.linear;
        body.omega = kinematic.velocity.angular;
    }
    body.trail = {};
    if (!body.flight.driven) return;

    body.trail = {(kinematic.next.position - body.pose.position).cast<float>(), rotationBy(body.flight.turn)};
    body.pose = kinematic.next;
    measurePose(body);
    coverPose(world, body);
    markPlaced(world, id);
    world.moved.push_back(id);
}

}  // namespace

void setKinematic(World& world, BodyId id, bool kinematic) {
    Body& body = world.bodies[id];
    if (body.kinematic == kinematic) return;
    const Twist velocity = !kinematic && body.dormantMass > 0 ? Twist{body.velocity, body.omega} : Twist{};
    if (kinematic) {
        Kinematic& state = world.kinematics[id];
        state.goal = body.pose;
        state.stepped = !body.isPlaced();
        body.dormantMass = body.mass;
        setMass(world, id, 0);
        body.kinematic = true;
    } else {
        teleportBody(world, id, WorldPose(givenPose(world, id)));
        world.kinematics.erase(id);
        body.kinematic = false;
        setMass(world, id, body.dormantMass);
    }
    body.velocity = velocity.linear;
    body.omega = velocity.angular;
    body.flight = {};
    body.trail = {};
    body.steppedPose.reset();
    wakeNeighbours(world, id);
}

bool aimKinematic(World& world, BodyId id, const WorldPose& goal) {
    Kinematic& kinematic = world.kinematics.at(id);
    if (!kinematic.stepped || !world.bodies[id].enabled) return false;
    if (std::exchange(kinematic.goal, goal) == goal) return true;
    kinematic.secondsToGoal.reset();
    kinematic.coasts = false;
    return true;
}

void startCoasting(World& world, BodyId id) {
    Kinematic& kinematic = world.kinematics.at(id);
    if (std::exchange(kinematic.coasts, true)) return;
    world.bodies[id].velocity = world.bodies[id].omega = Vec3::Zero();
    teleportBody(world, id, WorldPose(kinematic.goal));
}

void planDrives(World& world, float seconds) {
    for (auto& [id, kinematic] : world.kinematics) {
        if (world.bodies[id].enabled) planDrive(world, id, kinematic, seconds);
    }
}

void finishDrives(World& world, float seconds) {
    for (auto& [id, kinematic] : world.kinematics) {
        if (world.bodies[id].enabled) finishDrive(world, id, kinematic, seconds);
    }
}

// With one velocity for each step, a load would slip a little at the start of every step. So the point gains
// speed through the substeps. In N of them, a start of v - a H (N + 1) / 2N makes the mean v.
SolverBody driverAt(const Body& body, const Vec3& lever, int substeps, float seconds) {
    const Flight& flight = body.flight;
    const Vec3& omega = flight.velocity.angular;
    const Vec3 chord = flight.motion + (rotationBy(flight.turn) * lever - lever);
    const Vec3 acceleration = flight.acceleration.at(lever) + omega.cross(omega.cross(lever));

    SolverBody driver;
    driver.spread = {clampedLength(acceleration, greatestSpeed / seconds), flight.acceleration.angular};
    const float lead = 0.5F * seconds * (1 + 1 / static_cast<float>(std::max(substeps, 1)));
    driver.velocity = Twist{clampedLength(chord / seconds, greatestSpeed), omega} - driver.spread * lead;
    return driver;
}

}  // namespace nwphx
