#include "world/pose_problem.hpp"

#include "world/grip.hpp"
#include "world/islands.hpp"
#include "world/joints.hpp"

namespace nwphx {
namespace {

/// Overlap is removed at this many times softness times depth, a second.
constexpr float removalRate = 10;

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
    solved.jointed = !body.joints.empty();
    if (plan.effort.substeps == 0) return solved;
    solved.inverseMass = body.inverseMass();
    solved.inverseInertia = body.inverseInertia();
    solved.gyration = static_cast<float>(body.inertiaOverMass.trace() / 3);
    return solved;
}

void addBody(World& world, BodyId id, float seconds) {
    Workspace& workspace = world.workspace;
    Body& body = world.bodies[id];
    const IslandPlan& plan = planFor(world, id, id);
    Island& island = workspace.problem.islands[plan.island];
    const int slot = island.bodies.end++;
    workspace.slotOf[body.awakeIndex] = slot;
    workspace.bodyOf[slot] = id;
    workspace.problem.bodies[slot] = solverBodyOf(body, plan, seconds);
    body.effort = plan.effort;
    const Twist& acceleration = body.flight.acceleration;
    island.forced = island.forced || !acceleration.linear.isZero(0) || !acceleration.angular.isZero(0);
}

/// What presses a patch together, as an acceleration: a closing speed that two steps of it explain is rest.
float pressureOn(const ContactPatch& patch, const Body& a, const Body& b, float inverseMass) {
    const auto along = [&](const Flight& flight) {
        return std::abs(patch.normal.dot(flight.gravity + flight.acceleration.linear));
    };
    return std::max({along(a.flight), along(b.flight), patch.force() * inverseMass});
}

void addContact(World& world, Contact& contact, float gravity, float seconds) {
    Problem& problem = world.workspace.problem;
    Island& island = problem.islands[planFor(world, contact.a, contact.b).island];
    const Body& a = world.bodies[contact.a];
    const Body& b = world.bodies[contact.b];
    const float size = Tolerances(a, b).size;
    const float substep = seconds / static_cast<float>(island.substeps);
    for (ContactPatch& patch : contact.patches) {
        ContactConstraint& constraint = problem.contacts[island.contacts.end++];
        constraint.patch = &patch;
        constraint.a = slotOf(world, contact.a);
        constraint.b = slotOf(world, contact.b);
        const float inverseMass =
            problem.bodies[constraint.a].inverseMass + problem.bodies[constraint.b].inverseMass;
        constraint.elasticity = contact.surface.elasticity;
        constraint.leastBounce =
            2 * seconds * pressureOn(patch, a, b, inverseMass) + 0.005F * std::min(size, 1.0F);
        constraint.tolerance = 1e-3F * size;
        // A body that slides onto another support brings the give of its own weight along.
        constraint.slop = 2e-5F * size + std::min(6 * gravity * square(substep), constraint.tolerance);
        constraint.removal = island.shoved ? 1 : removalRate * contact.surface.softness * seconds;
        chooseGrip(contact, a, b, constraint);
    }
}

void addJoint(World& world, JointLink& link) {
    Problem& problem = world.workspace.problem;
    Island& island = problem.islands[planFor(world, link.a, link.b).island];
    problem.joints[island.joints.end++] = {&*link.joint, &link.memory, slotOf(world, link.a),
                                           slotOf(world, link.b), jointPose(world, link)};
}

}  // namespace

void poseProblem(World& world, float seconds) {
    Workspace& workspace = world.workspace;
    workspace.slotOf.resize(world.awake.size());
    workspace.bodyOf.resize(workspace.problem.bodies.size());
    workspace.problem.seconds = seconds;
    workspace.problem.friction =
        world.settings.frictionFromLastStep ? FrictionBound::LastLoad : FrictionBound::PresentLoad;

    const float gravity = world.gravity.norm();
    for (const BodyId id : world.awake) addBody(world, id, seconds);
    for (const ContactId id : workspace.touching) addContact(world, world.contacts[id], gravity, seconds);
    for (const JointId id : workspace.joints) addJoint(world, world.joints[id]);
}

}  // namespace nwphx
