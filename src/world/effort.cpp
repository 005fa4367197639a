#include "world/effort.hpp"

namespace nwphx {
namespace {

constexpr int mostSubsteps = 128;
constexpr int stepsToHoldEffort = 30;

/// The give that a small island is allowed, over the size of its bodies. Precision is cheap there; an island
/// of more constraints than `smallIsland` is allowed more in proportion.
constexpr float fineGive = 1e-3F;
constexpr float coarseGive = 0.1F;
constexpr float smallIsland = 60;

/// In radians.
constexpr float jointTurnPerSubstep = 0.2F;

/// The size that a null body counts as.
constexpr float nominalSize = 0.5F;

/// The acceleration that `force` gives a pair, in which null is held still. A constraint that bears nothing
/// yet may soon have to stop the heavier body with the lighter, within a step.
float loadOverMass(const Body* a, const Body* b, float force, float closingRate) {
    if (a == nullptr) std::swap(a, b);
    if (a == nullptr) return 0;
    if (force > 0) return force * (a->inverseMass() + (b != nullptr ? b->inverseMass() : 0));
    if (b == nullptr) return a->flight.gravity.norm();
    if (a->mass == b->mass) return 0;
    if (a->mass < b->mass) std::swap(a, b);
    const float excess = a->mass * b->inverseMass() - 1;
    return excess * ((a->flight.gravity + a->flight.acceleration.linear).norm() + closingRate);
}

const Body* unlessStill(const Body& body) {
    return body.mobility() > 0 ? &body : nullptr;
}

}  // namespace

float strainOf(const Body& a, const Body& b, float force, float closingRate) {
    return loadOverMass(unlessStill(a), unlessStill(b), force, closingRate) / Tolerances(a, b).size;
}

float strainOf(const World& world, const JointLink& link) {
    const Body* a = link.a == BodyId::None ? nullptr : unlessStill(world.bodies[link.a]);
    const Body* b = link.b == BodyId::None ? nullptr : unlessStill(world.bodies[link.b]);
    float reach = infinity;
    for (const Body* body : {a, b}) {
        if (body != nullptr)
            reach = std::min(reach, body->extent.reach > 0 ? body->extent.reach : nominalSize);
    }
    return std::max(loadOverMass(a, b, link.memory.meanForce.norm(), 0), loadOverMass(a, b, 0, 0)) / reach;
}

Effort chooseEffort(const IslandPlan& plan, int solverModel, float seconds) {
    const int constraints = plan.contacts + plan.joints;
    if (constraints == 0) return {};
    if (solverModel == 1) return {leastSubsteps, 0};

    const float give =
        std::clamp(fineGive * static_cast<float>(constraints) / smallIsland, fineGive, coarseGive);
    float needed = seconds * std::sqrt(plan.strain * (rigidGive / rigidPush) / give);
    needed = std::max(needed, seconds * plan.spin / jointTurnPerSubstep);
    if (plan.shoved) needed = std::max(needed, 4.0F * leastSubsteps);

    Effort effort{leastSubsteps, 0};
    while (static_cast<float>(effort.substeps) < needed && effort.substeps < mostSubsteps)
        effort.substeps *= 2;
    if (effort.substeps < plan.effort.substeps) {
        const bool wellBelow = needed < 0.4F * static_cast<float>(plan.effort.substeps);
        effort = {plan.effort.substeps, wellBelow ? plan.effort.stepsHeld + 1 : 0};
        if (effort.stepsHeld > stepsToHoldEffort) effort = {std::max(effort.substeps / 2, leastSubsteps), 0};
    }
    if (solverModel >= 2) effort.substeps = std::min(effort.substeps, solverModel);
    return effort;
}

}  // namespace nwphx
