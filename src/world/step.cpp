#include "world/step.hpp"

#include "world/activity.hpp"
#include "world/axis_locks.hpp"
#include "world/breaking.hpp"
#include "world/characters.hpp"
#include "world/contact_search.hpp"
#include "world/gyroscope.hpp"
#include "world/islands.hpp"
#include "world/joints.hpp"
#include "world/kinematic.hpp"
#include "world/locality.hpp"
#include "world/pairs.hpp"
#include "world/pose_problem.hpp"
#include "world/riders.hpp"
#include "world/sleep.hpp"
#include "world/touch_events.hpp"
#include "world/triggers.hpp"
#include "world/tunnelling.hpp"
#include "world/vehicle_fit.hpp"

namespace nwphx {
namespace {

/// A thread pays for its waking only where it has some hundreds of bodies to itself.
int threadsFor(const World& world) {
    constexpr int bodiesForThread = 128;
    constexpr int mostAutomatic = 8;
    const int useful = static_cast<int>(world.awake.size()) / bodiesForThread;
    if (useful < 2) return 1;
    const int asked = world.settings.threads;
    return std::min(useful, asked > 0 ? asked : std::min(HelperThreads::processorCount(), mostAutomatic));
}

/// What the game did between steps has waited until now to change contacts, so that their reports held still.
void applyChanges(World& world) {
    world.moved.clear();
    world.workspace.reported = BodyId::None;
    for (std::size_t i = world.placed.size(); i-- > 0;) {
        const BodyId id = world.placed[i];
        if (world.bodies[id].destroyed) {
            destroyContacts(world, id);
            unmarkPlaced(world, id);
            world.bodies.remove(id);
        } else {
            sortIntoTree(world, id);
            if (world.bodies[id].locks.linear != 0) anchorLocks(world, id);
        }
    }
}

void fitVehicles(World& world) {
    // By index: fitting may wake more bodies.
    for (std::size_t i = 0; i < world.awake.size(); ++i) {
        if (!world.bodies[world.awake[i]].carried.empty()) fitTires(world, world.awake[i]);
    }
}

void forgetChanges(World& world) {
    while (!world.placed.empty()) {
        Body& body = world.bodies[world.placed.back()];
        if (body.isStatic() && !body.kinematic) body.steppedPose = body.pose;
        unmarkPlaced(world, world.placed.back());
    }
}

void moveBody(Body& body, const SolverBody& solved) {
    const Vec3d centre = body.centre() + solved.shift.cast<double>();
    const Quat before = body.pose.rotation;
    if (!solved.turn.vec().isZero(0)) body.pose.rotation = (solved.turn * before).normalized();
    const Vec3d position = centre - (body.pose.rotation * body.massCentre).cast<double>();
    body.trail = {(position - body.pose.position).cast<float>(), solved.turn};
    body.pose.position = position;
    body.velocity = clampedLength(solved.velocity.linear, greatestSpeed);
    body.omega = clampedLength(solved.velocity.angular, greatestSpin);
    if (!solved.withheld.angular.isZero(0) && !solved.jointed) keepEnergyOfSpin(body, before);
    body.load = {};
    body.flight.jolt.setZero();
    measurePose(body);
}

void moveBodies(World& world) {
    Workspace& workspace = world.workspace;
    // A joint that broke may have woken more, which were not solved.
    world.moved.assign(world.awake.begin(), world.awake.begin() + std::ssize(workspace.slotOf));
    workspace.crew.forPieces(
        stillBody + 1, static_cast<int>(workspace.bodyOf.size()), bodiesInPiece, [&](int begin, int end) {
            for (int slot = begin; slot < end; ++slot) {
                const BodyId id = workspace.bodyOf[slot];
                if (id == BodyId::None) continue;
                Body& body = world.bodies[id];
                moveBody(body, workspace.problem.bodies[slot]);
                const bool fine =
                    body.proxy.fat.contains(body.proxy.bounds) && world.box.intersects(body.proxy.bounds);
                workspace.covers[body.awakeIndex] = fine ? Cover::Fine : Cover::Stale;
            }
        });
    for (const JointId id : world.workspace.joints) {
        world.joints[id].joint->endStep();
        if (std::exchange(world.joints[id].memory.restless, false)) wakeJoint(world, id);
    }
    if (!world.moved.empty()) workspace.rayIndex.forget();
    for (std::size_t i = 0; i < world.moved.size(); ++i) {
        if (workspace.covers[i] == Cover::Fine) continue;
        coverPose(world, world.bodies[world.moved[i]]);
        checkWorldBox(world, world.moved[i]);
    }
}

void solveStep(World& world, float seconds) try {
    world.workspace.unjolted.clear();
    planDrives(world, seconds);
    walkCharacters(world, seconds);
    findContacts(world, seconds);
    planIslands(world, seconds);
    poseProblem(world, seconds);
    world.workspace.covers.resize(world.awake.size());
    if (world.jointsMayBreak) world.events.reserve(world.workspace.joints.size());
    world.workspace.solver.solve(world.workspace.problem, world.settings.simd, world.workspace.crew);
    stopTunnelling(world);
    if (world.jointsMayBreak) breakJoints(world);
} catch (...) {
    undoWalks(world);
    undoJolts(world);
    throw;
}

void observe(World& world) try {
    noteTouchEvents(world);
    findFootholds(world);
    noteTriggerEvents(world);
    noteDepartures(world);
} catch (const std::bad_alloc&) {
    // The step stands, and the next one sees what this has missed, if it still holds.
}

}  // namespace

void step(World& world, float seconds) {
    const Crew::Shift shift(world.workspace.crew, threadsFor(world));
    applyChanges(world);
    keepNeighboursTogether(world);
    noteDepartures(world);
    fitVehicles(world);
    solveStep(world, seconds);

    // Nothing fails from here on.
    forgetChanges(world);
    moveBodies(world);
    finishDrives(world, seconds);
    finishWalks(world, seconds);
    observe(world);
    updateSleep(world, seconds);
    ++world.stepNumber;
}

}  // namespace nwphx
