#include "world/clock.hpp"

#include <algorithm>

#include "world/forces.hpp"
#include "world/step.hpp"

namespace nwphx {
namespace {

/// Of a step. A game that passes its own 1/60 must get one step each time, however that is rounded.
constexpr double clockTolerance = 1e-3;

Twist blended(const Twist& earlier, const Twist& later, float shareOfLater) {
    return earlier * (1 - shareOfLater) + later * shareOfLater;
}

Urge blended(const Urge& earlier, const Urge& later, float shareOfLater) {
    return {std::lerp(earlier.torque, later.torque, shareOfLater),
            std::lerp(earlier.brakeTorque, later.brakeTorque, shareOfLater),
            later.brakeTorque > 0 ? later.keptSpin : earlier.keptSpin};
}

/// Moves the loads and urges that the game has given, and those still held, into the workspace.
void collectPushes(World& world) {
    Workspace& workspace = world.workspace;
    workspace.loads.clear();
    workspace.urges.clear();
    for (const BodyId id : world.awake) {
        const Body& body = world.bodies[id];
        if (!body.load.isZero() || !body.heldLoad.isZero()) workspace.loads.emplace_back(id, body.load);
    }
    world.joints.forEach([&](JointId id) {
        const Urge* urge = world.joints[id].joint->urge();
        if (urge != nullptr && !(urge->isZero() && world.joints[id].heldUrge.isZero()))
            workspace.urges.emplace_back(id, *urge);
    });
    for (const auto& [id, load] : workspace.loads) world.bodies[id].load = {};
    for (const auto& [id, urge] : workspace.urges) *world.joints[id].joint->urge() = {};
}

/// Makes what is held the mean over a time of which the given pushes last `share`.
void holdPushes(World& world, double share) {
    for (const auto& [id, load] : world.workspace.loads) {
        Body& body = world.bodies[id];
        if (body.isMoving()) body.heldLoad = blended(body.heldLoad, load, static_cast<float>(share));
    }
    for (const auto& [id, urge] : world.workspace.urges) {
        world.joints[id].heldUrge = blended(world.joints[id].heldUrge, urge, static_cast<float>(share));
    }
}

void applyHeldPushes(World& world) {
    for (const auto& [id, load] : world.workspace.loads) {
        addForce(world, id, world.bodies[id].heldLoad.linear);
        addTorque(world, id, world.bodies[id].heldLoad.angular);
    }
    for (const auto& [id, urge] : world.workspace.urges)
        *world.joints[id].joint->urge() = world.joints[id].heldUrge;
}

/// Drops the bodies that have been destroyed, and makes room for all.
void pruneRedrawn(World& world) {
    std::erase_if(world.clock.redrawn,
                  [&](BodyId id) { return !world.bodies.contains(id) || !world.bodies[id].redrawn; });
    reserveMore(world.clock.redrawn, world.bodies.size() - world.clock.redrawn.size());
}

}  // namespace

void setClock(World& world, float step, float mostSeconds) {
    world.clock.leftOver *= double{step} / world.clock.step;
    world.clock.step = step;
    world.clock.mostSeconds = mostSeconds;
}

int advanceClock(World& world, float seconds) {
    Clock& clock = world.clock;
    pruneRedrawn(world);
    collectPushes(world);
    double left = std::clamp(seconds, 0.0F, clock.mostSeconds);
    if (left == 0) return 0;
    for (auto& [id, kinematic] : world.kinematics) {
        if (!kinematic.secondsToGoal) kinematic.secondsToGoal = clock.leftOver + left;
    }

    int steps = 0;
    for (; clock.leftOver + left >= (1 - clockTolerance) * clock.step; ++steps) {
        holdPushes(world, 1 - std::max(clock.leftOver, 0.0) / clock.step);
        applyHeldPushes(world);
        step(world, clock.step);
        left -= clock.step - std::exchange(clock.leftOver, 0);
        clock.interpolates = true;
        for (const BodyId id : world.moved) {
            if (!std::exchange(world.bodies[id].redrawn, true)) clock.redrawn.push_back(id);
        }
    }
    holdPushes(world, clock.leftOver > 0 ? left / (clock.leftOver + left) : 1);
    for (const auto& [id, urge] : world.workspace.urges) *world.joints[id].joint->urge() = {};
    clock.leftOver += left;
    return steps;
}

void stopInterpolating(World& world) {
    pruneRedrawn(world);
    world.clock.interpolates = false;
}

void noteDrawn(World& world) {
    std::erase_if(world.clock.redrawn, [&](BodyId id) {
        Body& body = world.bodies[id];
        body.redrawn = world.clock.interpolates && !body.trail.isEmpty();
        return !body.redrawn;
    });
}

WorldPose interpolatedPose(const World& world, const Body& body) {
    if (body.trail.isEmpty()) return body.pose;
    const auto behind = static_cast<float>(std::clamp(1 - world.clock.leftOver / world.clock.step, 0.0, 1.0));
    const Vec3 turn = turnBetween(Quat::Identity(), body.trail.turn);
    return {body.pose.position - (body.trail.shift * behind).cast<double>(),
            rotationBy(turn * -behind) * body.pose.rotation};
}

}  // namespace nwphx
