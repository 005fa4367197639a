#include "world/pose_problem.hpp"

#include "world/islands.hpp"
#include "world/joints.hpp"
#include "world/kinematic.hpp"
#include "world/touch.hpp"

namespace nwphx {
namespace {

// What nothing holds gains its velocity for the whole step at once, and so moves exactly as in Newton. What a
// constraint may hold gains it substep by substep, so that the constraint's force can stay steady.
SolverBody solverBodyOf(const Body& body, const IslandPlan& plan, float seconds) {
    const Flight& flight = body.flight;
    const Twist acceleration{flight.gravity + flight.acceleration.linear, flight.acceleration.angular};
    Twist leading;
    if (!body.supported) {
        leading = acceleration;
    } else if (!plan.anchored && !plan.weightless) {
        leading.linear = flight.gravity;
    }

    SolverBody solved;
    solved.velocity = flight.velocity + leading * seconds;
    solved.leading = leading.linear;
    solved.spread = acceleration - leading;
    solved.jointed = body.isJointed() || flight.buoyed;
    solved.lockedAxes = body.locks.linear;
    if (plan.effort.substeps == 0) return solved;
    solved.inverseMass = body.inverseMass();
    solved.inverseInertia = body.inverseInertia();
    solved.gyration = static_cast<float>(body.inertiaOverMass.trace() / 3);
    return solved;
}

void addBody(World& world, BodyId id) {
    Workspace& workspace = world.workspace;
    Body& body = world.bodies[id];
    const IslandPlan& plan = planFor(world, id, id);
    Island& island = workspace.problem.islands[plan.island];
    const int slot = island.bodies.end++;
    workspace.slotOf[body.awakeIndex] = slot;
    workspace.bodyOf[slot] = id;
    if (body.flight.buoyed) workspace.buoyancies.emplace_back(id, body, world.gravity);
    body.effort = plan.effort;
    const Twist& acceleration = body.flight.acceleration;
    island.forced = island.forced || !acceleration.linear.isZero(0) || !acceleration.angular.isZero(0);
}

/// A driven body has a place in the problem for each of its constraints, so that it joins no islands.
int addDriver(World& world, Island& island, const SolverBody& driver) {
    world.workspace.bodyOf[island.bodies.end] = BodyId::None;
    world.workspace.problem.bodies[island.bodies.end] = driver;
    return island.bodies.end++;
}

int slotOfB(World& world, Island& island, const Touch& touch) {
    if (!touch.driven) return slotOf(world, touch.b);
    const Body& b = world.bodies[touch.b];
    const Vec3 lever = (world.bodies[touch.a].centre() - b.centre()).cast<float>();
    SolverBody driver = driverAt(b, lever, island.substeps, world.workspace.problem.seconds);
    // The patches' levers start from B's centre.
    for (Twist* twist : {&driver.velocity, &driver.spread}) twist->linear = finiteOrZero(twist->at(-lever));
    return addDriver(world, island, driver);
}

int slotOfEnd(World& world, Island& island, BodyId id, const WorldPose& frame) {
    if (!isDriven(world, id)) return slotOf(world, id);
    const Body& body = world.bodies[id];
    const Vec3 lever = body.pose.rotation * (frame.position.cast<float>() - body.massCentre);
    SolverBody driver = driverAt(body, lever, island.substeps, world.workspace.problem.seconds);
    driver.jointed = true;
    return addDriver(world, island, driver);
}

void addContacts(World& world, const Touch& touch, std::span<const ContactConstraint> constraints) {
    Problem& problem = world.workspace.problem;
    Island& island = problem.islands[planFor(world, touch.a, touch.b).island];
    const int a = slotOf(world, touch.a);
    const int b = slotOfB(world, island, touch);
    for (const ContactConstraint& prepared : constraints) {
        ContactConstraint& constraint = problem.contacts[island.contacts.end++] = prepared;
        constraint.a = a;
        constraint.b = b;
        if (island.shoved) constraint.removal = 1;
    }
}

void addBuoyancy(World& world, Buoyancy& buoyancy) {
    Problem& problem = world.workspace.problem;
    Island& island = problem.islands[planFor(world, buoyancy.body, buoyancy.body).island];
    problem.joints[island.joints.end++] = {
        &buoyancy, &buoyancy.memory, slotOf(world, buoyancy.body), stillBody, {}};
}

void addJoint(World& world, JointLink& link) {
    Problem& problem = world.workspace.problem;
    Island& island = problem.islands[planFor(world, link.a, link.b).island];
    problem.joints[island.joints.end++] = {
        &*link.joint, &link.memory, slotOfEnd(world, island, link.a, link.frameA),
        slotOfEnd(world, island, link.b, link.frameB), jointPose(world, link)};
}

}  // namespace

void poseProblem(World& world, float seconds) {
    Workspace& workspace = world.workspace;
    workspace.slotOf.resize(world.awake.size());
    workspace.bodyOf.resize(workspace.problem.bodies.size());
    workspace.problem.seconds = seconds;
    workspace.problem.stepNumber = world.stepNumber;
    workspace.problem.friction =
        world.settings.frictionFromLastStep ? FrictionBound::LastLoad : FrictionBound::PresentLoad;

    workspace.buoyancies.clear();
    for (const BodyId id : world.awake) addBody(world, id);
    forEachTouch(world,
                 [&](const Touch& touch, auto constraints) { addContacts(world, touch, constraints); });
    for (Buoyancy& buoyancy : workspace.buoyancies) addBuoyancy(world, buoyancy);
    for (const JointId id : workspace.joints) addJoint(world, world.joints[id]);
    workspace.crew.forPieces(stillBody + 1, static_cast<int>(workspace.bodyOf.size()), bodiesInPiece,
                             [&](int begin, int end) {
                                 for (int slot = begin; slot < end; ++slot) {
                                     const BodyId id = workspace.bodyOf[slot];
                                     if (id == BodyId::None) continue;
                                     workspace.problem.bodies[slot] =
                                         solverBodyOf(world.bodies[id], planFor(world, id, id), seconds);
                                 }
                             });
}

}  // namespace nwphx
