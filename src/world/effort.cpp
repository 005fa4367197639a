#include "world/effort.hpp"

namespace nwphx {
namespace {

constexpr int mostSubsteps = 128;
constexpr int stepsToHoldEffort = 30;

/// The give that an island is allowed, over the size of its bodies.
constexpr float fineGive = 1e-3F;

/// An island can afford this many substeps over the square root of its contacts. A crowd that cannot afford
/// the fine give must still keep a heavy body from crushing a light one by more than the coarse give.
constexpr float substepsForOneContact = 800;
constexpr int contactsForJoint = 8;
constexpr float coarseGive = 0.02F;

/// A column leans before it sags: the stiffness that it needs grows faster than its load. A contact counts as
/// part of one where its load over mass exceeds this many times gravity.
constexpr float stableLoad = 10;

/// In radians.
constexpr float jointTurnPerSubstep = 0.2F;

/// The size that a null body counts as.
constexpr float nominalSize = 0.5F;

/// Impacts settle a hit between bodies up to about this mass ratio; beyond it the substeps must help.
constexpr float settledRatio = 100;

/// By how many times the lighter body's mass the other is heavier; 0 if either is held still.
float excessMass(const Body& a, const Body& b) {
    const auto [least, most] = std::minmax({a.mobility(), b.mobility()});
    return least > 0 ? most / least - 1 : 0;
}

Vec3 accelerationOf(const Body& body) {
    return body.flight.gravity + body.flight.acceleration.linear;
}

float leaning(float weights) {
    return std::max(weights / stableLoad, 1.0F);
}

/// Bodies that the game has just stacked have shown no load yet. At worst they are one column, and a
/// contact's load over mass is twice the weight on it.
float untriedStrain(const IslandPlan& plan) {
    if (plan.settling <= plan.loaded || !plan.anchored) return 0;
    const auto weights = static_cast<float>(2 * plan.bodies - 1);
    return plan.settlingStrain * weights * leaning(weights);
}

float substepsFor(float strain, float give, float seconds) {
    return seconds * std::sqrt(strain * (rigidGive / rigidPush) / give);
}

float affordableSubsteps(const IslandPlan& plan) {
    return substepsForOneContact /
           std::sqrt(static_cast<float>(plan.contacts + contactsForJoint * plan.joints));
}

float neededSubsteps(const IslandPlan& plan, float seconds) {
    // Half, since the count is rounded up to a power of two.
    const float affordable = 0.5F * affordableSubsteps(plan);
    const float fine = substepsFor(std::max({plan.strain.borne, plan.strain.feared, untriedStrain(plan)}),
                                   fineGive, seconds);
    return std::max({std::min(fine, affordable), substepsFor(plan.strain.feared, coarseGive, seconds),
                     seconds * plan.spin / jointTurnPerSubstep, plan.shoved ? 4.0F * leastSubsteps : 0});
}

}  // namespace

Strain strainOf(const Body& a, const Body& b, const ContactPatch& patch, float force, float seconds) {
    const float size = PairScale(a, b).size;
    const float gravity = a.flight.gravity.norm();
    const float load = std::max(force * (a.mobility() + b.mobility()), gravity);
    const float borne = load / size * (gravity > 0 ? leaning(load / gravity) : 1);
    const float excess = excessMass(a, b);
    if (excess == 0) return {borne, 0};

    const float pressing =
        a.mass > b.mass ? -patch.normal.dot(accelerationOf(a)) : patch.normal.dot(accelerationOf(b));
    const float hitting =
        -patch.normal.dot(patch.approach.linear) / seconds * std::min(excess / settledRatio, 1.0F);
    return {borne, excess * std::max({pressing, hitting, 0.0F}) / size};
}

Strain strainOf(const World& world, const JointLink& link) {
    float reach = infinity;
    float mobility = 0;
    for (const BodyId id : {link.a, link.b}) {
        if (id == BodyId::None || !world.bodies[id].isMoving()) continue;
        const Body& body = world.bodies[id];
        reach = std::min(reach, body.extent.reach > 0 ? body.extent.reach : nominalSize);
        mobility += body.mobility();
    }
    Strain strain{link.memory.meanForce.norm() * mobility / reach, 0};
    if (link.a == BodyId::None || link.b == BodyId::None) return strain;
    const Body& a = world.bodies[link.a];
    const Body& b = world.bodies[link.b];
    strain.feared = excessMass(a, b) * accelerationOf(a.mass > b.mass ? a : b).norm() / reach;
    return strain;
}

Effort chooseEffort(const IslandPlan& plan, int solverModel, float seconds) {
    if (plan.contacts + plan.joints == 0) return {};
    if (solverModel == 1) return {leastSubsteps, 0};

    const float needed = neededSubsteps(plan, seconds);
    Effort effort{leastSubsteps, 0};
    while (static_cast<float>(effort.substeps) < needed && effort.substeps < mostSubsteps)
        effort.substeps *= 2;
    if (effort.substeps < plan.effort.substeps) {
        // A change of stiffness jars the island, so it comes down only after a while; but a crowd cannot
        // afford to keep what one of its bodies brought along.
        const bool wellBelow = needed < 0.4F * static_cast<float>(plan.effort.substeps);
        const bool costly = static_cast<float>(plan.effort.substeps) > 1.2F * affordableSubsteps(plan);
        const int held = wellBelow ? plan.effort.stepsHeld + 1 : 0;
        if (!costly)
            effort = held > stepsToHoldEffort ? Effort{plan.effort.substeps / 2, 0}
                                              : Effort{plan.effort.substeps, held};
    }
    if (solverModel >= 2) effort.substeps = std::min(effort.substeps, solverModel);
    return effort;
}

}  // namespace nwphx
