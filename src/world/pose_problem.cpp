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

void addBody(World& world, int awakeIndex) {
    Workspace& workspace = world.workspace;
    const BodyId id = world.awake[awakeIndex];
    const BodySurvey& survey = workspace.surveys[awakeIndex];
    Island& island = workspace.problem.islands[planAt(world, awakeIndex).island];
    const int slot = island.bodies.end++;
    workspace.slotOf[awakeIndex] = slot;
    workspace.bodyOf[slot] = id;
    if (survey.buoyed) workspace.buoyancies.emplace_back(id, world.bodies[id], world.gravity);
    island.forced = island.forced || survey.forced;
}

void fillBody(World& world, int awakeIndex, float seconds) {
    Workspace& workspace = world.workspace;
    Body& body = world.bodies[world.awake[awakeIndex]];
    const IslandPlan& plan = planAt(world, awakeIndex);
    body.supported = workspace.surveys[awakeIndex].supported;
    body.effort = plan.effort;
    workspace.problem.bodies[workspace.slotOf[awakeIndex]] = solverBodyOf(body, plan, seconds);
}

int slotAt(const World& world, int awakeIndex) {
    return awakeIndex < 0 ? stillBody : world.workspace.slotOf[awakeIndex];
}

/// A driven body has a place in the problem for each of its constraints, so that it joins no islands.
int addDriver(World& world, Island& island, const SolverBody& driver) {
    world.workspace.bodyOf[island.bodies.end] = BodyId::None;
    world.workspace.problem.bodies[island.bodies.end] = driver;
    return island.bodies.end++;
}

int slotOfB(World& world, Island& island, const Touch& touch) {
    if (!touch.driven) return slotAt(world, touch.awakeB);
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
    Island& island = problem.islands[planFor(world, touch).island];
    const int a = slotAt(world, touch.awakeA);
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
    const auto awake = static_cast<int>(world.awake.size());
    for (int i = 0; i < awake; ++i) addBody(world, i);
    forEachTouch(world,
                 [&](const Touch& touch, auto constraints) { addContacts(world, touch, constraints); });
    for (Buoyancy& buoyancy : workspace.buoyancies) addBuoyancy(world, buoyancy);
    for (const JointId id : workspace.joints) addJoint(world, world.joints[id]);
    workspace.crew.forPieces(0, awake, bodiesInPiece, [&](int begin, int end) {
        for (int i = begin; i < end; ++i) fillBody(world, i, seconds);
    });
}

}  // namespace nwphx
