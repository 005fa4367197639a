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

bool isInTurmoil(const IslandPlan& plan) {
    const float share = plan.substeps.inTurmoil ? tuning::calmShare : tuning::turmoilShare;
    if (plan.pairs == 0) return !plan.anchored;
    return plan.moving > 0 && static_cast<float>(plan.moving) >= share * static_cast<float>(plan.pairs);
}

/// The most substeps that an island can afford for each purpose.
struct Budget {
    float fine;
    float crushing;
    float heavy;
    int least = tuning::minSubsteps;
};

Budget budgetOf(const IslandPlan& plan, const WorldCost& world, bool inTurmoil) {
    const auto bearing = static_cast<float>(std::max(plan.bearingCost(), 1));
    if (!inTurmoil || world.all <= tuning::busyWorldCost) {
        const float crushing = tuning::crushingBudget / bearing;
        return {tuning::substepBudget / std::sqrt(static_cast<float>(plan.cost())), crushing,
                std::max(crushing, tuning::minHeavySubsteps)};
    }
    // The geometric mean leaves a small island enough for a hard blow.
    constexpr float share = tuning::turmoilBudgetShare;
    const float crushing =
        share * tuning::crushingBudget / std::sqrt(bearing * static_cast<float>(std::max(world.bearing, 1)));
    const auto cost = static_cast<float>(world.all + tuning::contactsPerDirectJoint * world.directJoints);
    const bool isArticulated = plan.directJoints == plan.joints && 2 * plan.joints >= plan.bodies;
    return {share * tuning::substepBudget / std::sqrt(cost), crushing,
            std::max(crushing, share * tuning::minHeavySubsteps),
            isArticulated ? tuning::minDirectSubsteps : tuning::minSubsteps};
}

/// Contacts that give by a body's thickness let it pass through its neighbour, so this has its own budget.
float substepsAgainstCrushing(const IslandPlan& plan, const Budget& budget, float seconds) {
    const float untried = (plan.loaded == 0 ? plan.load.crushing : plan.settlingLoad) * untriedWeights(plan);
    const float loadRatio = std::max(plan.load.crushing, untried);
    return std::min({substepsFor(loadRatio, tuning::coarseComplianceError, seconds), budget.crushing,
                     float{tuning::maxCrushingSubsteps}});
}

float neededSubsteps(const IslandPlan& plan, const Budget& budget, float seconds) {
    // Half, since the count is rounded up to a power of two.
    const float affordable = 0.5F * budget.fine;
    const float heavy = std::max(substepsFor(plan.load.predicted, tuning::coarseComplianceError, seconds),
                                 seconds * plan.spin / tuning::maxJointRotationPerSubstep);
    const float fine =
        substepsFor(std::max({plan.load.measured, plan.load.predicted, untriedLoadRatio(plan)}),
                    tuning::fineComplianceError, seconds);
    return std::max({std::min(fine, affordable), std::min(heavy, budget.heavy),
                     plan.displaced ? tuning::displacedSubsteps : 0});
}

}  // namespace

SubstepCount chooseSubsteps(const IslandPlan& plan, const WorldCost& world, int solverModel, float seconds) {
    assert(plan.bodies > 0 && solverModel >= 0);
    if (plan.contacts + plan.joints == 0) return {};
    if (solverModel == 1) return {tuning::minSubsteps, 0};

    const bool inTurmoil = isInTurmoil(plan);
    const Budget budget = budgetOf(plan, world, inTurmoil);
    const float needed =
        std::max(substepsAgainstCrushing(plan, budget, seconds),
                 std::min<float>(neededSubsteps(plan, budget, seconds), tuning::maxSubsteps));
    const SubstepCount& former = plan.substeps;
    SubstepCount chosen{budget.least, 0};
    while (static_cast<float>(chosen.count) < needed) chosen.count *= 2;
    const bool unaffordable = static_cast<float>(plan.bodies) > tuning::busyWorldBodies &&
                              static_cast<float>(former.count) >= 2 * std::max(budget.heavy, budget.fine);
    if (chosen.count < former.count && !unaffordable) {
        // Hysteresis: a change of stiffness jars the island, so the count falls only after a while; but a
        // crowd cannot afford to keep what one of its bodies brought along, beyond the step that a steady
        // load takes to show.
        const bool wellBelow = needed < tuning::substepDropShare * static_cast<float>(former.count);
        const bool costly = wellBelow && former.stepsHeld > 0 &&
                            static_cast<float>(former.count) > tuning::substepOverdraft * budget.fine;
        const int held = wellBelow ? former.stepsHeld + 1 : 0;
        if (!costly)
            chosen = held > tuning::substepDropDelay ? SubstepCount{former.count / 2, 0}
                                                     : SubstepCount{former.count, held};
    }
    if (solverModel >= 2) chosen.count = std::min(chosen.count, solverModel);
    chosen.inTurmoil = inTurmoil;
    return chosen;
}

}  // namespace nwphx
