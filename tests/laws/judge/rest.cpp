// A ball can roll down a gentle slope, and a pendulum swing, for longer than any fixed time. So a scene may
// stay awake for as long as it is running down as damping says it must. A period in which it is not is idle.
#include <utility>

#include "laws/judge/laws.hpp"

namespace nwphx::laws {
namespace {

constexpr int undampedSteps = 360;
constexpr int periodSteps = 600;

/// The share of each speed that a step takes.
double dampingInStep(const Scene& scene) {
    return 0.02 * scene.damping;
}

/// Servos and hands are never switched off, and may be at work for a long time.
bool hasServo(const Scene& scene) {
    return std::ranges::any_of(scene.joints, [](const Joint& joint) {
        return joint.kind == JointKind::Grab || (joint.motor && joint.motor->goal);
    });
}

/// A swing's amplitude decays at half the rate of damping. Over 16 time constants that is a factor of 3,000,
/// which takes 45 units/s down to sleep: 128 s at the default damping.
int stepsToRest(const Scene& scene) {
    return scene.damping == 0 ? undampedSteps : 3 * periodSteps + static_cast<int>(16 / dampingInStep(scene));
}

}  // namespace

RestLaw::RestLaw(const Scene& scene)
    : patience_(scene.drivenSteps + (hasServo(scene) ? stepsToRest(scene) : 3 * periodSteps)),
      deadline_(scene.drivenSteps + stepsToRest(scene)) {}

// Something really moves; and it slows down, or pays with half or more of the energy that damping takes.
bool RestLaw::runsDown(const Scene& scene) const {
    const double damped = 2 * dampingInStep(scene) * periodSteps * std::min(last_.kinetic, present_.kinetic);
    return present_.fastest > sleepSpeed &&
           (present_.kinetic < last_.kinetic / 2 || last_.energy - present_.energy > damped / 2);
}

Finding RestLaw::check(const Run& run, const Energy& energy) {
    const int steps = run.now.steps - run.scene.drivenSteps;
    if (run.scene.damping == 0 || steps <= 0) return {};
    present_.energy += energy.total() / periodSteps;
    present_.kinetic += energy.kinetic / periodSteps;
    for (const BodyState& body : run.now.bodies)
        present_.fastest = std::max({present_.fastest, length(body.velocity), length(body.omega)});
    if (steps % periodSteps != 0) return {};

    idlePeriods_ = steps == periodSteps || runsDown(run.scene) ? 0 : idlePeriods_ + 1;
    last_ = std::exchange(present_, {});
    const bool broken =
        run.now.steps >= deadline_ ? idlePeriods_ >= 1 : run.now.steps >= patience_ && idlePeriods_ >= 2;
    if (!broken) return {};
    return {std::max(last_.fastest / sleepSpeed, 2.0), "stays awake, at speeds or spins of up to",
            last_.fastest};
}

bool RestLaw::isOver(const Run& run) const {
    const Scene& scene = run.scene;
    if (run.now.steps >= deadline_ + (scene.damping == 0 ? 0 : 2 * periodSteps)) return true;
    for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
        if (!scene.bodies[i].path && !run.now.bodies[i].asleep) return false;
    }
    return run.now.steps > scene.drivenSteps;
}

}  // namespace nwphx::laws
