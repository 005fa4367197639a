#include "world/dynamics/slice_count.hpp"

#include "world/bodies/surfaces.hpp"
#include "world/contacts/slice_need.hpp"

namespace nwphx {
namespace {

void affordSlices(IslandPlan& plan, float needed) {
    // A displacement is made once, in the whole step.
    if (!(needed > static_cast<float>(plan.slices)) || plan.displaced) return;
    const int affordable =
        std::min(tuning::sliceBudget / (plan.bodies + plan.contacts + plan.joints), tuning::maxSlices);
    while (static_cast<float>(plan.slices) < needed && 2 * plan.slices <= affordable) plan.slices *= 2;
}

void raiseSlices(const World& world, IslandPlan& plan, float needed) {
    const float busyness = static_cast<float>(world.awake.size()) / tuning::busyWorldBodies;
    if (busyness > 1) needed *= (plan.joints == 0 ? tuning::busySliceShare : 1) / std::sqrt(busyness);
    affordSlices(plan, needed);
}

/// Raises the slices of an island that has been solved whole.
void reviseIsland(const World& world, const StepProblem& solved, const Island& island, IslandPlan& plan) {
    // Position correction teleports a body, and is no surprise.
    const auto joints = std::span(solved.joints).subspan(island.joints.begin, island.joints.size());
    if (std::ranges::any_of(joints,
                            [](const JointConstraint& joint) { return joint.state->hasPositionError(); }))
        return;
    for (int slot = island.bodies.begin; slot < island.bodies.end; ++slot) {
        if (solved.bodyOf[slot] == BodyId::None) continue;
        const Body& body = world.bodies[solved.bodyOf[slot]];
        const SolverBody& result = solved.bodies[slot];
        raiseSlices(
            world, plan,
            solved.clampedTravel[body.status.awakeIndex] / (2 * tuning::maxUnseenTravel * body.extent.size));
        if (result.jointed)
            raiseSlices(world, plan, slicesForSurprise(body, result.deltaPosition, result.deltaRotation));
    }
}

/// Islands with equal slices are stepped together, and see no others.
void spreadSlices(const World& world, const StepProblem& solved, BodyId id, Islands& islands) {
    const Body& body = world.bodies[id];
    const int slices = islands.plans[islands.planOf[body.status.awakeIndex]].slices;
    const Aabb sphere = placed(grown(Aabb(Vec3::Zero()), body.extent.outerRadius), body.centre());
    const Aabb path = swept(sphere, solved.bodies[solved.slotOf[body.status.awakeIndex]].deltaPosition);
    world.dynamicTree.query(path, [&](std::uint32_t item) {
        const Body& other = world.bodies[static_cast<BodyId>(item)];
        if (!other.isSimulated()) return;
        IslandPlan& plan = islands.plans[islands.planOf[other.status.awakeIndex]];
        if (plan.slices < slices && other.proxy.swept.intersects(path) &&
            surfaceOf(world, id, static_cast<BodyId>(item)).collidable)
            affordSlices(plan, static_cast<float>(slices));
    });
}

}  // namespace

void planSlices(const World& world, FoundContacts contacts, Islands& islands, float seconds) {
    for (const NarrowPhaseOutput& output : contacts) {
        for (const auto& [id, needed] : output.sliceNeeds) {
            const int a = awakeIndexOf(world, world.contacts[id].a);
            const int b = awakeIndexOf(world, world.contacts[id].b);
            if (std::max(a, b) >= 0)
                raiseSlices(world, islands.plans[islands.planOf[std::max(a, b)]], needed);
        }
    }
    for (std::size_t i = 0; i < islands.planOf.size(); ++i) {
        IslandPlan& plan = islands.plans[islands.planOf[i]];
        if (islands.bodies[i].supported && 2 * plan.bodies < tuning::sliceBudget)
            raiseSlices(world, plan, slicesForGyroscope(world.bodies[world.awake[i]], seconds));
    }
}

void reviseSlices(const World& world, const StepProblem& solved, Islands& islands) {
    const std::size_t count = islands.planOf.size();
    int highest = 1;
    for (std::size_t i = 0; i < islands.plans.size(); ++i) {
        IslandPlan& plan = islands.plans[i];
        const Island& island = solved.islands[solved.islandOf[i]];
        if (island.substeps > 0 && 2 * (plan.bodies + plan.contacts + plan.joints) <= tuning::sliceBudget)
            reviseIsland(world, solved, island, plan);
        highest = std::max(highest, plan.slices);
    }
    for (int slices = highest; slices > 1; slices /= 2) {
        for (std::size_t i = 0; i < count; ++i) {
            if (islands.plans[islands.planOf[i]].slices == slices)
                spreadSlices(world, solved, world.awake[i], islands);
        }
    }
}

}  // namespace nwphx
