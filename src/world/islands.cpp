#include "world/islands.hpp"

#include <numeric>

#include "world/effort.hpp"
#include "world/joints.hpp"
#include "world/kinematic.hpp"
#include "world/touch.hpp"

namespace nwphx {
namespace {

void listJoints(World& world) {
    world.workspace.joints.clear();
    for (const BodyId id : world.awake) {
        for (const JointId joint : world.bodies[id].joints) {
            const JointLink& link = world.joints[joint];
            if (!link.idle && (link.a == id || awakeIndexOf(world, link.a) < 0))
                world.workspace.joints.push_back(joint);
        }
    }
}

/// Union-find in which a parent always comes before its child, so that one pass numbers the islands.
void numberIslands(World& world) {
    Workspace& workspace = world.workspace;
    std::vector<int>& parent = workspace.planOf;
    parent.resize(world.awake.size());
    std::iota(parent.begin(), parent.end(), 0);
    const auto rootOf = [&](int index) {
        while (parent[index] != index) index = parent[index] = parent[parent[index]];
        return index;
    };
    const auto join = [&](BodyId a, BodyId b) {
        if (awakeIndexOf(world, a) < 0 || awakeIndexOf(world, b) < 0) return;
        const int first = rootOf(awakeIndexOf(world, a));
        const int second = rootOf(awakeIndexOf(world, b));
        parent[std::max(first, second)] = std::min(first, second);
    };
    forEachTouch(world, [&](const Touch& touch, auto /*constraints*/) { join(touch.a, touch.b); });
    for (const JointId id : workspace.joints) join(world.joints[id].a, world.joints[id].b);

    int count = 0;
    for (int i = 0; i < std::ssize(parent); ++i) parent[i] = parent[i] == i ? count++ : parent[parent[i]];
    workspace.plans.assign(count, {});
}

void surveyBody(World& world, BodyId id) {
    Body& body = world.bodies[id];
    IslandPlan& plan = planFor(world, id, id);
    ++plan.bodies;
    plan.weightless = plan.weightless || !body.feelsGravity;
    if (body.effort.substeps > plan.effort.substeps) plan.effort = body.effort;
    if (body.isJointed()) plan.spin = std::max(plan.spin, body.omega.norm());
    body.supported = body.isJointed() || body.flight.buoyed;
    if (!body.flight.buoyed) return;
    ++plan.joints;
    plan.anchored = true;
}

void surveyTouch(World& world, const Touch& touch) {
    IslandPlan& plan = planFor(world, touch.a, touch.b);
    plan.contacts += static_cast<int>(touch.patchCount);
    if (touch.driven) ++plan.drivers;
    plan.shoved = plan.shoved || touch.shoved;
    plan.strain.include(touch.strain);
    if (touch.crushed) world.bodies[touch.a].flight.crushed = true;
    if (touch.loaded) {
        ++plan.loaded;
    } else if (touch.settling) {
        ++plan.settling;
        plan.settlingStrain = std::max(plan.settlingStrain, touch.strain.borne);
    } else {
        return;
    }
    Body& a = world.bodies[touch.a];
    Body& b = world.bodies[touch.b];
    a.supported = b.supported = true;
    plan.anchored = plan.anchored || !a.isMoving() || !b.isMoving();
}

void surveyJoint(World& world, const JointLink& link) {
    IslandPlan& plan = planFor(world, link.a, link.b);
    ++plan.joints;
    plan.strain.include(strainOf(world, link));
    if (isDriven(world, link.a) || isDriven(world, link.b)) ++plan.drivers;
    if (plan.anchored || (awakeIndexOf(world, link.a) >= 0 && awakeIndexOf(world, link.b) >= 0)) return;
    plan.anchored = link.joint->resistsFall(jointPose(world, link), world.gravity);
}

void layOutIslands(Workspace& workspace) {
    std::vector<int>& order = workspace.planOrder;
    order.resize(workspace.plans.size());
    std::iota(order.begin(), order.end(), 0);
    const auto rank = [&](int plan) { return std::pair(workspace.plans[plan].effort.substeps, plan); };
    if (!std::ranges::is_sorted(order, {}, rank)) std::ranges::sort(order, {}, rank);

    Problem& problem = workspace.problem;
    problem.islands.clear();
    int bodies = stillBody + 1;
    int contacts = 0;
    int joints = 0;
    for (const int index : order) {
        IslandPlan& plan = workspace.plans[index];
        plan.island = static_cast<int>(problem.islands.size());
        problem.islands.push_back({.bodies = {bodies, bodies},
                                   .contacts = {contacts, contacts},
                                   .joints = {joints, joints},
                                   .substeps = plan.effort.substeps,
                                   .shoved = plan.shoved,
                                   .driven = plan.drivers > 0});
        bodies += plan.bodies + plan.drivers;
        contacts += plan.contacts;
        joints += plan.joints;
    }
    problem.bodies.resize(bodies);
    problem.contacts.resize(contacts);
    problem.joints.resize(joints);
}

}  // namespace

void planIslands(World& world, float seconds) {
    Workspace& workspace = world.workspace;
    listJoints(world);
    numberIslands(world);

    for (const BodyId id : world.awake) surveyBody(world, id);
    forEachTouch(world, [&](const Touch& touch, auto /*constraints*/) { surveyTouch(world, touch); });
    for (const JointId id : workspace.joints) surveyJoint(world, world.joints[id]);
    for (IslandPlan& plan : workspace.plans) plan.effort = chooseEffort(plan, world.settings.model, seconds);
    layOutIslands(workspace);
}

}  // namespace nwphx
