#include "laws/judge/laws.hpp"

namespace nwphx::laws {
namespace {

constexpr int windowSteps = 15;

/// Beyond this turn in a step, in radians, two poses no longer tell the way between them.
constexpr double greatestTurn = 1;

}  // namespace

// The trapezoid rule, which a blow at either end of the step puts out by half the change of velocity.
void MotionLaw::Tally::add(const Vec& moved, const Vec& before, const Vec& after) {
    const Vec expected = (before + after) * (stepSeconds / 2);
    error += moved - expected;
    allowed += length(after - before) * stepSeconds / 2 + motionTolerance * length(expected);
}

Finding MotionLaw::check(const Run& run) {
    const Scene& scene = run.scene;
    shifts_.resize(scene.bodies.size());
    turns_.resize(scene.bodies.size());
    for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
        // What a press has overlapped is moved clear with no velocity.
        if (const auto& path = scene.bodies[i].path; path && path->pinches) return {};
        const BodyState& before = run.before.bodies[i];
        const BodyState& now = run.now.bodies[i];
        const double radius = run.built.bodies[i].radius;
        const double spin = std::max(length(before.omega), length(now.omega));
        fastest_ =
            std::max(fastest_, std::max(length(before.velocity), length(now.velocity)) + spin * radius);
        shifts_[i].add(now.centre - before.centre, before.velocity, now.velocity);
        if (spin * stepSeconds > greatestTurn) continue;
        turns_[i].add(rotationVector(now.pose.axes * transposed(before.pose.axes)) * radius,
                      before.omega * radius, now.omega * radius);
    }
    if (run.now.steps % windowSteps != 0) return {};

    // What no reading shows: a body that is struck and stopped within one step, hops that last a step or
    // less, and the removal of as much error as a joint may have.
    const double unseen = 2 * fastest_ * stepSeconds +
                          scene.gravity() * square(stepSeconds) * windowSteps / 2 +
                          jointGapTolerance * scene.scale;
    Finding worst;
    for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
        const double shift = length(shifts_[i].error);
        const double turn = length(turns_[i].error);
        const int index = static_cast<int>(i);
        worst.take({shift / (shifts_[i].allowed + unseen), "strays from its velocity in 1/4 s by", shift,
                    "body", index});
        worst.take({turn / (turns_[i].allowed + unseen), "strays from its spin in 1/4 s, in degrees, by",
                    turn / run.built.bodies[i].radius / degree, "body", index});
    }
    *this = {};
    return worst;
}

}  // namespace nwphx::laws
