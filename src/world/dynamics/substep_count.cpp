#include "world/dynamics/substep_count.hpp"

#include "solver/tuning.hpp"

namespace nwphx {
namespace {

/// Bodies that the game has just stacked have shown no load yet. At worst they are one column, and a
/// contact's force over mass is twice the weight on it.
float untriedWeights(const IslandPlan& plan) {
    return plan.settling > plan.loaded && plan.anchored ? static_cast<float>(2 * plan.bodies - 1) : 0;
}

float untriedLoadRatio(const IslandPlan& plan) {
    const float weights = untriedWeights(plan);
    return plan.settlingLoad * weights * bucklingFactor(weights);
}

/// A soft constraint's error over its size is (compliance / Baumgarte factor) * load ratio * h^2.
float substepsFor(float loadRatio, float error, float seconds) {
    return seconds * std::sqrt(loadRatio * (tuning::rigidCompliance / tuning::baumgarteFactor) / error);
}

float affordableSubsteps(const IslandPlan& plan) {
    return tuning::substepBudget /
           std::sqrt(static_cast<float>(plan.contacts + tuning::contactsPerJoint * plan.joints));
}

/// Contacts that give by a body's thickness let it pass through its neighbour, so this has its own budget.
float substepsAgainstCrushing(const IslandPlan& plan, float seconds) {
    const float untried = (plan.loaded == 0 ? plan.load.crushing : plan.settlingLoad) * untriedWeights(plan);
    const float loadRatio = std::max(plan.load.crushing, untried);
    const int bearing = std::max(plan.loaded + plan.settling + tuning::contactsPerJoint * plan.joints, 1);
    return std::min({substepsFor(loadRatio, tuning::coarseComplianceError, seconds),
                     tuning::crushingBudget / static_cast<float>(bearing),
                     float{tuning::maxCrushingSubsteps}});
}

float neededSubsteps(const IslandPlan& plan, float seconds) {
    // Half, since the count is rounded up to a power of two.
    const float affordable = 0.5F * affordableSubsteps(plan);
    const float fine =
        substepsFor(std::max({plan.load.measured, plan.load.predicted, untriedLoadRatio(plan)}),
                    tuning::fineComplianceError, seconds);
    return std::max({std::min(fine, affordable),
                     substepsFor(plan.load.predicted, tuning::coarseComplianceError, seconds),
                     seconds * plan.spin / tuning::maxJointRotationPerSubstep,
                     plan.displaced ? tuning::displacedSubsteps : 0});
}

}  // namespace

SubstepCount chooseSubsteps(const IslandPlan& plan, int solverModel, float seconds) {
    assert(plan.bodies > 0 && solverModel >= 0);
    if (plan.contacts + plan.joints == 0) return {};
    if (solverModel == 1) return {tuning::minSubsteps, 0};

    const float needed = std::max(substepsAgainstCrushing(plan, seconds),
                                  std::min<float>(neededSubsteps(plan, seconds), tuning::maxSubsteps));
    const SubstepCount& former = plan.substeps;
    SubstepCount chosen{tuning::minSubsteps, 0};
    while (static_cast<float>(chosen.count) < needed) chosen.count *= 2;
    if (chosen.count < former.count) {
        // Hysteresis: a change of stiffness jars the island, so the count falls only after a while; but a
        // crowd cannot afford to keep what one of its bodies brought along, beyond the step that a steady
        // load takes to show.
        const bool wellBelow = needed < tuning::substepDropShare * static_cast<float>(former.count);
        const bool costly =
            wellBelow && former.stepsHeld > 0 &&
            static_cast<float>(former.count) > tuning::substepOverdraft * affordableSubsteps(plan);
        const int held = wellBelow ? former.stepsHeld + 1 : 0;
        if (!costly)
            chosen = held > tuning::substepDropDelay ? SubstepCount{former.count / 2, 0}
                                                     : SubstepCount{former.count, held};
    }
    if (solverModel >= 2) chosen.count = std::min(chosen.count, solverModel);
    return chosen;
}

}  // namespace nwphx
