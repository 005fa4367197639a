#include "world/sleep.hpp"

#include "world/activity.hpp"

namespace nwphx {
namespace {

/// Whether the velocity has changed so little over the count that the body is not merely turning back, as at
/// the top of a throw. The mean over the count is blind to jitter.
bool isSteady(const Body& body, float gravity, float elapsed) {
    const Rest& rest = body.rest;
    constexpr float thresholdsInASecond = 2;
    float linear = thresholdsInASecond * rest.threshold.speed;
    if (gravity > 0) linear = std::min(linear, 0.05F * gravity);
    const float angular = std::max(thresholdsInASecond * rest.threshold.spin, linear / body.extent.size);
    return (body.velocity - rest.velocity.linear).norm() <= linear * elapsed &&
           (body.omega - rest.velocity.angular).norm() <= angular * elapsed;
}

/// Returns whether the body has settled.
bool countStep(Body& body, bool correcting, float gravity, float seconds) {
    Rest& rest = body.rest;
    const bool slow = body.velocity.squaredNorm() < square(rest.threshold.speed) &&
                      body.omega.squaredNorm() < square(rest.threshold.spin);
    if (!slow || correcting || !rest.autoSleep) {
        rest.steps = 0;
        return rest.settled = false;
    }
    if (rest.steps++ == 0) rest.velocity = body.flight.velocity;
    if (rest.steps >= rest.threshold.steps) {
        rest.settled = isSteady(body, gravity, seconds * static_cast<float>(rest.steps));
        rest.steps = 0;
    }
    return rest.settled;
}

}  // namespace

void setFrozen(World& world, BodyId id, bool frozen) {
    const Activity activity = world.bodies[id].activity;
    if (frozen) {
        if (activity != Activity::Outside) setFamilyActivity(world, id, Activity::Frozen);
    } else if (activity != Activity::Awake) {
        rouse(world, id);
        checkWorldBox(world, id);
    }
}

void setAutoSleep(World& world, BodyId id, bool autoSleep) {
    if (std::exchange(world.bodies[id].rest.autoSleep, autoSleep) != autoSleep) wake(world, id);
}

void setSleepThreshold(World& world, BodyId id, const SleepThreshold& threshold) {
    const SleepThreshold given{std::max(threshold.speed, 0.0F), std::max(threshold.spin, 0.0F),
                               std::max(threshold.steps, 0)};
    if (std::exchange(world.bodies[id].rest.threshold, given) != given) wake(world, id);
}

void updateSleep(World& world, float seconds) {
    const float gravity = world.gravity.norm();
    for (const Island& island : world.workspace.problem.islands) {
        if (island.driven) continue;
        const std::span<const BodyId> bodies = island.bodies.of(world.workspace.bodyOf);
        std::atomic<bool> settled = true;
        world.workspace.crew.forPieces(
            0, static_cast<int>(bodies.size()), 4 * bodiesInPiece, [&](int begin, int end) {
                bool all = true;
                for (const BodyId id : bodies.subspan(begin, end - begin)) {
                    Body& body = world.bodies[id];
                    all = countStep(body, island.correcting, gravity, seconds) && body.isMoving() && all;
                }
                if (!all) settled.store(false, std::memory_order_relaxed);
            });
        if (settled) fallAsleep(world, bodies);
    }
}

}  // namespace nwphx
