#include "world/step/slicer.hpp"

#include "solver/substep_lag.hpp"
#include "world/bodies/journal.hpp"
#include "world/bodies/proxies.hpp"
#include "world/contacts/predicted_motion.hpp"
#include "world/dynamics/continuous.hpp"
#include "world/dynamics/integrator.hpp"

namespace nwphx {
namespace {

void setAwakeList(World& world, std::span<const BodyId> bodies) noexcept {
    for (const BodyId id : world.awake) world.bodies[id].status.awakeIndex = -1;
    world.awake.assign(bodies.begin(), bodies.end());
    for (int i = 0; i < std::ssize(bodies); ++i) world.bodies[bodies[i]].status.awakeIndex = i;
}

/// The solver has left its constraints as at the end of the step, which is now to be taken again.
void forgetSolve(World& world, const Body& body) {
    for (const JointId joint : body.links.joints) world.joints[joint].state.dirty = true;
    for (const ContactId id : body.links.contacts) {
        for (PersistentManifold& manifold : world.contacts[id].manifolds) {
            if (manifold.force() > 2 * manifold.previousForce) manifold.dropWarmStart();
        }
    }
}

/// Gives a body that the slices have woken an island of its own in the whole step's problem.
int addWoken(StepProblem& whole, BodyId id) {
    const auto slot = static_cast<int>(whole.bodies.size());
    whole.bodies.emplace_back();
    whole.bodyOf.push_back(id);
    whole.slotOf.push_back(slot);
    whole.islands.push_back({.bodies = {slot, slot + 1}, .contacts = {}, .joints = {}, .correcting = true});
    return slot;
}

}  // namespace

/// Puts back the list of awake bodies, and the kinematic bodies, even if memory runs out.
class Slicer::Parking {
public:
    Parking(World& world, Slicer& slicer) : world_(world), slicer_(slicer) {
        slicer.awake_.reserve(world.awake.capacity());
        slicer.awake_ = world.awake;
        slicer.kinematics_.clear();
        for (const auto& [id, kinematic] : world.kinematics) {
            const Body& body = world.bodies[id];
            if (body.predicted.travels) slicer.kinematics_.push_back({id, body.state, body.predicted});
        }
        setAwakeList(world, {});
    }
    Parking(const Parking&) = delete;
    Parking& operator=(const Parking&) = delete;

    ~Parking() {
        dismissGroup();
        setAwakeList(world_, slicer_.awake_);
        for (const auto& [id, state, predicted] : slicer_.kinematics_) {
            Body& body = world_.bodies[id];
            body.state = state;
            body.predicted = predicted;
            updateBounds(body);
        }
    }

    void admit(BodyId id) {
        world_.bodies[id].status.awakeIndex = static_cast<int>(world_.awake.size());
        world_.awake.push_back(id);
        ++admitted_;
    }

    /// Those that the group has woken stay awake.
    void dismissGroup() noexcept {
        slicer_.awake_.insert(slicer_.awake_.end(), world_.awake.begin() + admitted_, world_.awake.end());
        setAwakeList(world_, {});
        admitted_ = 0;
    }

private:
    World& world_;
    Slicer& slicer_;
    int admitted_ = 0;
};

void Slicer::run(World& world, const Islands& islands, StepProblem& solved, const StepContext& step) {
    totals_.clear();
    int counts = 0;  // powers of two, so each has a bit
    for (const IslandPlan& plan : islands.plans) counts |= plan.slices;
    if (counts <= 1) return;

    Parking parking(world, *this);
    for (int slices = tuning::maxSlices; slices > 1; slices /= 2) {
        if ((counts & slices) == 0) continue;
        slots_.clear();
        for (std::size_t i = 0; i < islands.planOf.size(); ++i) {
            if (islands.plans[islands.planOf[i]].slices != slices) continue;
            if (solved.islands[solved.islandOf[islands.planOf[i]]].substeps > 0)
                forgetSolve(world, world.bodies[awake_[i]]);
            slots_.push_back(solved.slotOf[i]);
            parking.admit(awake_[i]);
        }
        runGroup(world, islands, solved, step, slices);
        parking.dismissGroup();
    }
    totals_.finish(world, step.seconds);
    for (std::size_t plan = 0; plan < islands.plans.size(); ++plan) {
        if (islands.plans[plan].slices > 1)
            compensateLag(world, solved, solved.islands[solved.islandOf[plan]], islands.plans[plan].slices);
    }
}

/// Slices lag behind a whole step as substeps do.
void Slicer::compensateLag(const World& world, StepProblem& solved, const Island& island, int slices) {
    if (!island.hasExternalForces || island.hasKinematicBodies) return;
    startVelocities_.clear();
    for (int slot = island.bodies.begin; slot < island.bodies.end; ++slot) {
        Twist& velocity = startVelocities_.emplace_back(world.bodies[solved.bodyOf[slot]].predicted.velocity);
        velocity.linear += solved.bodies[slot].upfrontAcceleration * solved.seconds;
    }
    compensateSubstepLag(island.bodies.of(solved.bodies), startVelocities_, slices, solved.seconds);
}

// Symplectic Euler stores the velocity of half a step ago. So a body in free flight gains half the difference
// between the lengths of step and slice as it enters, and gives it back as it leaves: then it flies as
// without slices.
// One that is about to rest would keep what it is given, and gets nothing.
void Slicer::runGroup(World& world, const Islands& wholeIslands, StepProblem& whole, const StepContext& step,
                      int slices) {
    StepContext slice = step;
    slice.slices = slices;
    slice.seconds = step.seconds / static_cast<float>(slices);
    const auto restagger = [&](const Vec3& velocity, const Vec3& acceleration) -> Vec3 {
        const bool rests = std::abs(velocity.dot(acceleration)) <
                           tuning::restingSteps * step.seconds * acceleration.squaredNorm();
        return acceleration * (rests ? 0 : 0.5F * (step.seconds - slice.seconds));
    };

    starts_.clear();
    noteStarts(world, step.journal);
    for (std::size_t i = 0; i < slots_.size(); ++i) {
        Body& body = world.bodies[world.awake[i]];
        const Twist damped = dampedVelocity(body, step.seconds);
        body.state.velocity =
            damped.linear + restagger(damped.linear, whole.bodies[slots_[i]].upfrontAcceleration);
        body.state.omega = damped.angular;
        body.predicted.impactTranslation.setZero();
    }
    for (int i = 0; i < slices; ++i) {
        const auto share = [&](int index) { return static_cast<float>(index) / static_cast<float>(slices); };
        placeKinematics(world, share(i), share(i + 1), step.seconds);
        solveSlice(world, wholeIslands, slice, i == 0);
    }

    for (std::size_t i = 0; i < starts_.size(); ++i) {
        const auto& [id, start, predicted] = starts_[i];
        Body& body = world.bodies[id];
        SolverBody& result = whole.bodies[i < slots_.size() ? slots_[i] : addWoken(whole, id)];
        result.velocity = {body.state.velocity - restagger(body.state.velocity, accelerations_[i]),
                           body.state.omega};
        result.deferredVelocity = {};
        result.deltaPosition = (body.centre() - start.centre).cast<float>();
        result.deltaRotation = body.state.pose.rotation * start.pose.rotation.conjugate();
        body.state = start;
        body.predicted = predicted;
        updateBounds(body);
        updateProxy(world, body);
    }
}

/// Of the group's bodies that have none yet.
void Slicer::noteStarts(World& world, Journal& journal) {
    for (std::size_t i = starts_.size(); i < world.awake.size(); ++i) {
        const Body& body = world.bodies[world.awake[i]];
        journal.record(world, world.awake[i]);
        starts_.push_back({world.awake[i], body.state, body.predicted});
    }
    accelerations_.resize(starts_.size(), Vec3::Zero());
}

void Slicer::solveSlice(World& world, const Islands& wholeIslands, const StepContext& slice, bool isFirst) {
    const FoundContacts found = contactSearch_.run(world, slice).contacts;
    noteStarts(world, slice.journal);

    StepContext whole = slice;  // the substeps are chosen for a whole step, and shared out
    whole.seconds *= static_cast<float>(slice.slices);
    const Islands& islands = islandBuilder_.build(world, found, whole, &wholeIslands);
    StepProblem& problem = problemBuilder_.build(world, found, islands, slice);
    pinches_.relieve(world, problem);
    jointBreaker_.reserve(world, islands);
    conservation_.reserve(islands);

    totals_.keepJointForces(world, islands, isFirst);
    solver_.solve(problem, world.settings.simd, slice.tasks);
    clampMotion(world, problem, slice.tasks);
    totals_.addJointForces(world, islands, slice.slices);
    totals_.addContacts(world, found);
    jointBreaker_.run(world, islands, solver_, problem);

    conservation_.record(world, islands, problem, slice);
    for (std::size_t i = 0; i < problem.slotOf.size(); ++i) {
        Body& body = world.bodies[world.awake[i]];
        const SolverBody& solved = problem.bodies[problem.slotOf[i]];
        moveBody(body, solved);
        updateProxy(world, body);
        accelerations_[i] = solved.upfrontAcceleration;
    }
    conservation_.enforce(world, islands, problem, slice.tasks);
    noteStarts(world, slice.journal);
}

// A kinematic body follows the parabola d(t) = D t + A t (t - 1) / 2 for t from 0 to 1, where D is its motion
// in the step and A its acceleration times the square of the step.
void Slicer::placeKinematics(World& world, float from, float to, float seconds) const {
    for (const auto& [id, start, predicted] : kinematics_) {
        const Twist motion{predicted.translation, predicted.rotation};
        const Twist bend = predicted.acceleration * (0.5F * square(seconds));
        const Twist before = motion * from + bend * (from * (from - 1));
        const Twist within = motion * to + bend * (to * (to - 1)) - before;

        Body& body = world.bodies[id];
        WorldPose& pose = body.state.pose;
        pose.rotation = (rotationBy(before.angular) * start.pose.rotation).normalized();
        pose.position = start.centre + (before.linear - pose.rotation * body.mass.centre).cast<double>();
        body.predicted.translation = within.linear;
        body.predicted.rotation = within.angular;
        body.predicted.velocity = within * (1 / ((to - from) * seconds));
        updateBounds(body);
        body.proxy.swept = sweptAabbOf(body);
    }
}

}  // namespace nwphx
