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

/// Returns whether the body has settled.
bool advanceSleepTimer(Body& body, bool correcting, float gravity, float seconds) {
    SleepTimer& timer = body.history.sleep;
    const SleepThreshold& threshold = body.settings.sleepThreshold;
    const bool slow = body.state.velocity.squaredNorm() < square(threshold.speed) &&
                      body.state.omega.squaredNorm() < square(threshold.spin);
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
                                all = advanceSleepTimer(body, island.correcting, gravity, solved.seconds) &&
                                      body.isSimulated() && all;
                            }
                            if (!all) settled.store(false, std::memory_order_relaxed);
                        });
        if (settled) fallAsleep(world, bodies);
    }
}

}  // namespace nwphx
