#include "world/dynamics/sleep.hpp"

#include "world/bodies/activity.hpp"

namespace nwphx {
namespace {

/// Whether the mean acceleration over the count is so small that the body is not merely turning back, as at
/// the top of a throw. The mean is blind to jitter.
bool isSteady(const Body& body, float gravity, float elapsed) {
    const SleepThreshold& threshold = body.settings.sleepThreshold;
    const Twist& before = body.history.sleep.velocity;
    float linear = tuning::sleepAccelerationThresholds * threshold.speed;
    if (gravity > 0) linear = std::min(linear, tuning::sleepAccelerationOverGravity * gravity);
    const float angular =
        std::max(tuning::sleepAccelerationThresholds * threshold.spin, linear / body.extent.size);
    return (body.state.velocity - before.linear).norm() <= linear * elapsed &&
           (body.state.omega - before.angular).norm() <= angular * elapsed;
}

/// A lying limb's roll is damped, so on a slope it creeps where flesh would stick. Only its skin's speed
/// counts.
float spinThresholdOf(const Body& body) {
    const SleepThreshold& threshold = body.settings.sleepThreshold;
    return body.status.lyingLimb ? std::max(threshold.spin, threshold.speed / body.extent.outerRadius)
                                 : threshold.spin;
}

/// Returns whether the body has settled.
bool advanceSleepTimer(Body& body, bool correcting, float gravity, float seconds) {
    SleepTimer& timer = body.history.sleep;
    const SleepThreshold& threshold = body.settings.sleepThreshold;
    const bool slow = body.state.velocity.squaredNorm() < square(threshold.speed) &&
                      body.state.omega.squaredNorm() < square(spinThresholdOf(body));
    if (!slow || correcting || !body.settings.autoSleep) {
        timer.restart();
        return false;
    }
    if (timer.steps++ == 0) timer.velocity = body.predicted.velocity;
    if (timer.steps >= threshold.steps) {
        timer.settled = isSteady(body, gravity, seconds * static_cast<float>(timer.steps));
        timer.steps = 0;
    }
    return timer.settled;
}

/// A body may go as far as its thresholds would let it in a period, and in proportion if it is under a unit
/// in size.
void trackWander(Body& body, float seconds) {
    Wander& wander = body.history.sleep.wander;
    const DeltaPose& moved = body.history.deltaPose;
    const Twist move{moved.position, moved.rotation.vec() * std::copysign(2.0F, moved.rotation.w())};
    const float radius = body.extent.outerRadius;
    wander.offset += move;
    wander.peak =
        std::max(wander.peak, move.linear.squaredNorm() + move.angular.squaredNorm() * square(radius));
    ++wander.steps;

    const SleepThreshold& threshold = body.settings.sleepThreshold;
    const float period = seconds * tuning::jitterSteps;
    const bool damped = body.settings.damping.linear >= 0.5F * tuning::defaultDamping;
    if (!damped || !body.settings.autoSleep ||
        wander.offset.linear.squaredNorm() >= square(threshold.speed * period * std::min(2 * radius, 1.0F)) ||
        wander.offset.angular.squaredNorm() >= square(2 * threshold.spin * period))
        wander = {};
}

// A limit cycle: the bodies have gone nowhere for two periods, and their motion does not run down as damping
// says it must. So only the solver's errors keep it up, or an overlap that cannot be removed. Begins the next
// period.
bool isJittering(World& world, std::span<const BodyId> bodies) {
    bool stayed = true;
    double peak = 0;
    double formerPeak = 0;
    for (const BodyId id : bodies) {
        Body& body = world.bodies[id];
        Wander& wander = body.history.sleep.wander;
        stayed = stayed && body.isSimulated() && wander.steps >= 2 * tuning::jitterSteps;
        peak += double{body.mass.value} * wander.peak;
        formerPeak += double{body.mass.value} * wander.formerPeak;
        wander.formerPeak = std::exchange(wander.peak, 0.0F);
    }
    return stayed && peak >= square(tuning::runningDownShare) * formerPeak;
}

}  // namespace

void updateSleep(World& world, StepProblem& solved, TaskPool& tasks) {
    const float gravity = world.gravity.norm();
    for (const Island& island : solved.islands) {
        if (island.hasKinematicBodies) continue;
        const std::span<const BodyId> bodies = island.bodies.of(solved.bodyOf);
        std::atomic<bool> settled = true;
        tasks.forChunks(0, static_cast<int>(bodies.size()), 4 * tuning::bodiesPerChunk,
                        [&](int begin, int end) {
                            bool all = true;
                            for (const BodyId id : bodies.subspan(begin, end - begin)) {
                                Body& body = world.bodies[id];
                                trackWander(body, solved.seconds);
                                all = advanceSleepTimer(body, island.correcting, gravity, solved.seconds) &&
                                      body.isSimulated() && all;
                            }
                            if (!all) settled.store(false, std::memory_order_relaxed);
                        });
        if (settled || (world.stepNumber % tuning::jitterSteps == 0 && isJittering(world, bodies)))
            fallAsleep(world, bodies);
    }
}

}  // namespace nwphx
