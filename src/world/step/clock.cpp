#include "world/step/clock.hpp"

#include <algorithm>

#include "world/bodies/forces.hpp"

namespace nwphx {
namespace {

Twist blended(const Twist& earlier, const Twist& later, float shareOfLater) {
    return earlier * (1 - shareOfLater) + later * shareOfLater;
}

DriveInput blended(const DriveInput& earlier, const DriveInput& later, float shareOfLater) {
    return {std::lerp(earlier.torque, later.torque, shareOfLater),
            std::lerp(earlier.brakeTorque, later.brakeTorque, shareOfLater),
            later.brakeTorque > 0 ? later.brakeSpinShare : earlier.brakeSpinShare};
}

/// Drops the bodies that have been destroyed, and makes room for all.
void pruneRedrawn(World& world) {
    std::erase_if(world.clock.redrawn,
                  [&](BodyId id) { return !world.bodies.contains(id) || !world.bodies[id].history.redrawn; });
    reserveMore(world.clock.redrawn, world.bodies.size() - world.clock.redrawn.size());
}

}  // namespace

void setClock(World& world, float step, float maxSeconds) {
    assert(step > 0 && maxSeconds >= step);
    world.clock.leftOver *= double{step} / world.clock.step;
    world.clock.step = step;
    world.clock.maxSeconds = maxSeconds;
}

/// Takes the forces and drive inputs that the game has given, and lists those too that are still held.
void Updater::collectInputs(World& world) {
    forces_.clear();
    drives_.clear();
    for (const BodyId id : world.awake) {
        const ForceAccumulator& forces = world.bodies[id].forces;
        if (!forces.accumulated.isZero() || !forces.held.isZero())
            forces_.emplace_back(id, forces.accumulated);
    }
    world.joints.forEach([&](JointId id) {
        const DriveInput* input = driveInputOf(world.joints[id].joint);
        if (input != nullptr && !(input->isZero() && world.joints[id].heldInput.isZero()))
            drives_.emplace_back(id, *input);
    });
    for (const auto& [id, force] : forces_) clearForces(world, id);
    for (const auto& [id, input] : drives_) *driveInputOf(world.joints[id].joint) = {};
}

/// Makes what is held the mean over a time of which the given inputs last `share`.
void Updater::holdInputs(World& world, double share) const {
    for (const auto& [id, force] : forces_) {
        Body& body = world.bodies[id];
        if (body.isSimulated())
            body.forces.held = blended(body.forces.held, force, static_cast<float>(share));
    }
    for (const auto& [id, input] : drives_)
        world.joints[id].heldInput = blended(world.joints[id].heldInput, input, static_cast<float>(share));
}

void Updater::applyHeldInputs(World& world) const {
    for (const auto& [id, force] : forces_) {
        addForce(world, id, world.bodies[id].forces.held.linear);
        addTorque(world, id, world.bodies[id].forces.held.angular);
    }
    for (const auto& [id, input] : drives_)
        *driveInputOf(world.joints[id].joint) = world.joints[id].heldInput;
}

int Updater::advance(World& world, float seconds, Stepper& stepper) {
    Clock& clock = world.clock;
    pruneRedrawn(world);
    collectInputs(world);
    double left = std::clamp(seconds, 0.0F, clock.maxSeconds);
    if (left == 0) return 0;
    for (auto& [id, kinematic] : world.kinematics) {
        if (!kinematic.secondsToTarget) kinematic.secondsToTarget = clock.leftOver + left;
    }

    int steps = 0;
    for (; clock.leftOver + left >= (1 - tuning::clockTolerance) * clock.step; ++steps) {
        holdInputs(world, 1 - std::max(clock.leftOver, 0.0) / clock.step);
        applyHeldInputs(world);
        stepper.step(world, clock.step);
        left -= clock.step - std::exchange(clock.leftOver, 0);
        clock.interpolates = true;
        for (const BodyId id : world.moved) {
            if (!std::exchange(world.bodies[id].history.redrawn, true)) clock.redrawn.push_back(id);
        }
    }
    holdInputs(world, clock.leftOver > 0 ? left / (clock.leftOver + left) : 1);
    for (const auto& [id, input] : drives_) *driveInputOf(world.joints[id].joint) = {};
    clock.leftOver += left;
    return steps;
}

void stopInterpolating(World& world) {
    pruneRedrawn(world);
    world.clock.interpolates = false;
}

void noteDrawn(World& world) {
    std::erase_if(world.clock.redrawn, [&](BodyId id) {
        BodyHistory& history = world.bodies[id].history;
        history.redrawn = world.clock.interpolates && !history.deltaPose.isEmpty();
        return !history.redrawn;
    });
}

}  // namespace nwphx
