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
    if (world.joints.size() == 0) return;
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
    const auto join = [&](int a, int b) {
        if (a < 0 || b < 0) return;
        const int first = rootOf(a);
        const int second = rootOf(b);
        parent[std::max(first, second)] = std::min(first, second);
    };
    forEachTouch(world, [&](const Touch& touch, auto /*constraints*/) { join(touch.awakeA, touch.awakeB); });
    for (const JointId id : workspace.joints)
        join(awakeIndexOf(world, world.joints[id].a), awakeIndexOf(world, world.joints[id].b));

    int count = 0;
    for (int i = 0; i < std::ssize(parent); ++i) parent[i] = parent[i] == i ? count++ : parent[parent[i]];
    workspace.plans.assign(count, {});
}

BodySurvey surveyOf(const Body& body) {
    return {.effort = body.effort,
            .spin = body.isJointed() ? body.omega.norm() : 0,
            .weightless = !body.feelsGravity,
            .buoyed = body.flight.buoyed,
            .forced = !body.flight.acceleration.isZero(),
            .supported = body.isJointed() || body.flight.buoyed};
}

void surveyBodies(World& world) {
    std::vector<BodySurvey>& surveys = world.workspace.surveys;
    const auto count = static_cast<int>(world.awake.size());
    surveys.resize(count);
    world.workspace.crew.forPieces(0, count, bodiesInPiece, [&](int begin, int end) {
        for (int i = begin; i < end; ++i) surveys[i] = surveyOf(world.bodies[world.awake[i]]);
    });
    for (int i = 0; i < count; ++i) {
        const BodySurvey& survey = surveys[i];
        IslandPlan& plan = planAt(world, i);
        ++plan.bodies;
        plan.weightless = plan.weightless || survey.weightless;
        if (survey.effort.substeps > plan.effort.substeps) plan.effort = survey.effort;
        plan.spin = std::max(plan.spin, survey.spin);
        if (!survey.buoyed) continue;
        ++plan.joints;
        plan.anchored = true;
    }
}

void noteSupport(World& world, BodyId id, int awakeIndex) {
    (awakeIndex >= 0 ? world.workspace.surveys[awakeIndex].supported : world.bodies[id].supported) = true;
}

void surveyTouch(World& world, const Touch& touch) {
    IslandPlan& plan = planFor(world, touch);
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
    noteSupport(world, touch.a, touch.awakeA);
    noteSupport(world, touch.b, touch.awakeB);
    plan.anchored = plan.anchored || touch.awakeA < 0 || touch.awakeB < 0;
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

    surveyBodies(world);
    forEachTouch(world, [&](const Touch& touch, auto /*constraints*/) { surveyTouch(world, touch); });
    for (const JointId id : workspace.joints) surveyJoint(world, world.joints[id]);
    for (IslandPlan& plan : workspace.plans) plan.effort = chooseEffort(plan, world.settings.model, seconds);
    layOutIslands(workspace);
}

}  // namespace nwphx
