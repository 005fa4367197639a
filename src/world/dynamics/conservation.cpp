#include "world/dynamics/conservation.hpp"

#include "world/contacts/predicted_motion.hpp"

namespace nwphx {
namespace {

using Ledger = Conservation::Ledger;

Mat3d inertiaOf(const Body& body) {
    const Mat3d axes = body.state.pose.rotation.cast<double>().toRotationMatrix();
    return axes * (body.mass.inertiaOverMass * body.mass.value) * axes.transpose();
}

double kineticEnergyOf(const Body& body, const Twist& velocity) {
    const Vec3d spin = (body.state.pose.rotation.conjugate() * velocity.angular).cast<double>();
    return 0.5 * body.mass.value *
           (velocity.linear.cast<double>().squaredNorm() + spin.dot(body.mass.inertiaOverMass * spin));
}

/// Gravity and the other forces.
Vec3d forceOn(const Body& body, const SolverBody& solved) {
    return (solved.upfrontAcceleration + solved.substepAcceleration.linear).cast<double>() * body.mass.value;
}

// Symplectic Euler with the step h keeps E + h F . v / 2, and not E. This gives h F / 2.
Vec3d staggerOf(const Body& body, const SolverBody& solved, int substeps, float seconds) {
    const Vec3 acceleration =
        solved.upfrontAcceleration + solved.substepAcceleration.linear / static_cast<float>(substeps);
    return acceleration.cast<double>() * (0.5 * seconds * body.mass.value);
}

/// The motion of several bodies as one rigid body.
class RigidMotion {
public:
    void add(const Body& body, const Twist& velocity) {
        if (mass_ == 0) origin_ = body.centre();
        const double mass = body.mass.value;
        const Vec3d arm = body.centre() - origin_;
        const Vec3d momentum = velocity.linear.cast<double>() * mass;
        const Mat3d inertia = inertiaOf(body);
        mass_ += mass;
        moment_ += arm * mass;
        momentum_ += momentum;
        angularMomentum_ += arm.cross(momentum) + inertia * velocity.angular.cast<double>();
        inertia_ += inertia + pointInertia(arm, mass);
    }

    [[nodiscard]] Vec3d centre() const { return origin_ + moment_ / mass_; }
    [[nodiscard]] Vec3d velocity() const { return momentum_ / mass_; }
    [[nodiscard]] double linearEnergy() const { return 0.5 * momentum_.squaredNorm() / mass_; }

    /// These two are about the centre.
    [[nodiscard]] Vec3d angularMomentum() const { return angularMomentum_ - moment_.cross(velocity()); }
    [[nodiscard]] Mat3d inertia() const { return inertia_ - pointInertia(moment_ / mass_, mass_); }

private:
    static Mat3d pointInertia(const Vec3d& arm, double mass) {
        return (Mat3d::Identity() * arm.squaredNorm() - arm * arm.transpose()) * mass;
    }

    Vec3d origin_ = Vec3d::Zero();
    double mass_ = 0;
    Vec3d moment_ = Vec3d::Zero();
    Vec3d momentum_ = Vec3d::Zero();
    Vec3d angularMomentum_ = Vec3d::Zero();
    Mat3d inertia_ = Mat3d::Zero();
};

/// What the island's constraints tell.
Ledger ledgerOfConstraints(StepProblem& solved, const Island& island) {
    if (island.substeps == 0 || island.hasKinematicBodies || island.displaced) return {};
    if (island.bodies.size() > tuning::maxWatchedPile && island.contacts.size() > island.bodies.size())
        return {};
    Ledger ledger{.passive = true, .isolated = !island.hasExternalForces && island.bodies.size() > 1};
    for (const ContactConstraint& contact : island.contacts.of(solved.contacts)) {
        if (!contact.hasImpulse) continue;
        if (contact.restitution > 1 || contact.yields() || !contact.surfaceVelocity.isZero(0)) return {};
        if (contact.a == fixedBody || contact.b == fixedBody) ledger.isolated = false;
    }
    for (const JointConstraint& joint : island.joints.of(solved.joints)) {
        ledger.energy += joint.state->work;
        if (joint.a == fixedBody || joint.b == fixedBody) ledger.isolated = false;
    }
    return ledger;
}

bool movesFreely(const Body& body) {
    return body.status.role == Role::None && !body.settings.locks.any() &&
           body.mass.inertiaOverMass.diagonal().minCoeff() > 0;
}

Ledger ledgerOf(const World& world, StepProblem& solved, const Island& island, const StepContext& step) {
    Ledger ledger = ledgerOfConstraints(solved, island);
    if (!ledger.passive) return ledger;
    const Vec3 gravity = world.bodies[solved.bodyOf[island.bodies.begin]].predicted.gravity;
    for (int slot = island.bodies.begin; slot < island.bodies.end; ++slot) {
        const Body& body = world.bodies[solved.bodyOf[slot]];
        if (body.isCharacter()) return {};
        const Twist& velocity = body.predicted.velocity;
        const Vec3d linear = velocity.linear.cast<double>();
        ledger.energy += kineticEnergyOf(body, velocity);
        ledger.surplus += double{body.history.surplusEnergy} * body.mass.value;
        ledger.power += forceOn(body, solved.bodies[slot]).dot(linear);
        ledger.stagger += staggerOf(body, solved.bodies[slot], island.substeps, solved.seconds).dot(linear);
        ledger.isolated = ledger.isolated && movesFreely(body) && body.predicted.gravity == gravity;
    }
    if (!ledger.isolated) return ledger;

    RigidMotion motion;
    for (const BodyId id : island.bodies.of(solved.bodyOf))
        motion.add(world.bodies[id], startVelocityOf(world.bodies[id], step));
    ledger.angularMomentum = motion.angularMomentum();
    return ledger;
}

/// The part of an island's motion that its momenta fix, and that no loss may touch.
struct Drift {
    Vec3d centre = Vec3d::Zero();
    Vec3d linear = Vec3d::Zero();
    Vec3d angular = Vec3d::Zero();
    double energy = 0;

    [[nodiscard]] Twist of(const Body& body) const {
        return {(linear + angular.cross(body.centre() - centre)).cast<float>(), angular.cast<float>()};
    }
};

void setTwist(Body& body, const Twist& twist) {
    body.state.velocity = clampedLength(twist.linear, tuning::maxSpeed);
    body.state.omega = clampedLength(twist.angular, tuning::maxSpin);
}

Drift restoreAngularMomentum(World& world, std::span<const BodyId> bodies, const Vec3d& angularMomentum) {
    RigidMotion motion;
    for (const BodyId id : bodies) motion.add(world.bodies[id], world.bodies[id].state.twist());
    const Mat3d inverseInertia = motion.inertia().inverse();
    const Vec3d spin = inverseInertia * angularMomentum;
    const Drift change{motion.centre(), Vec3d::Zero(), spin - inverseInertia * motion.angularMomentum()};
    if (!change.angular.allFinite()) return {};
    for (const BodyId id : bodies)
        setTwist(world.bodies[id], world.bodies[id].state.twist() + change.of(world.bodies[id]));
    return {motion.centre(), motion.velocity(), spin,
            motion.linearEnergy() + 0.5 * spin.dot(angularMomentum)};
}

/// An upper bound, at the fastest spin that the body is known to have had.
double workOfTorque(const Body& body, const SolverBody& solved, float seconds) {
    const Vec3& acceleration = body.predicted.acceleration.angular;
    if (acceleration.isZero(0)) return 0;
    const double spin = std::max({body.predicted.velocity.angular.norm(), body.state.omega.norm(),
                                  2 * solved.deltaRotation.vec().norm() / seconds});
    return (inertiaOf(body) * acceleration.cast<double>()).norm() * spin * seconds;
}

/// An island's energy at the end of the step.
struct Balance {
    double mass = 0;
    double kinetic = 0;
    double surplus = 0;
    double allowance = 0;
    double lift = 0;     ///< the part of the allowance that is there at rest
    double damping = 0;  ///< the least of the bodies'
};

Balance balanceOf(const World& world, const StepProblem& solved, const Island& island, const Ledger& ledger) {
    Balance balance{.damping = infinity};
    double work = ledger.stagger;
    double power = 0;
    double correction = 0;
    bool disturbed = false;
    for (int slot = island.bodies.begin; slot < island.bodies.end; ++slot) {
        const Body& body = world.bodies[solved.bodyOf[slot]];
        const SolverBody& result = solved.bodies[slot];
        const Vec3d force = forceOn(body, result);
        const Vec3d velocity = body.state.velocity.cast<double>();
        correction += force.dot(result.correction.cast<double>());
        work += force.dot(result.deltaPosition.cast<double>()) + workOfTorque(body, result, solved.seconds) -
                staggerOf(body, result, island.substeps, solved.seconds).dot(velocity);
        power += force.dot(velocity);
        disturbed = disturbed || body.history.undisturbedSeconds < tuning::disturbanceSeconds;
        balance.mass += body.mass.value;
        balance.kinetic += kineticEnergyOf(body, body.state.twist());
        balance.lift +=
            tuning::energyAllowance * force.norm() * std::min(body.extent.size, body.extent.outerRadius);
        // A held body bounces with the velocity of the step's start, whenever in the step that happens.
        if (island.hadImpacts)
            work += 0.5 * solved.seconds * body.mass.value *
                    std::abs(result.substepAcceleration.linear.dot(result.deferredVelocity.linear));
        balance.damping = std::min<double>(
            balance.damping, std::max(body.settings.damping.linear, body.settings.damping.angular));
    }
    // What compensateSubstepLag has moved staggers an island by up to a whole step.
    if (island.hasExternalForces) work += 0.5 * solved.seconds * std::abs(power - ledger.power);
    // An overlap that the game has just made is removed for nothing. A later one is the solver's own.
    if (island.correcting && disturbed) work -= correction;
    balance.surplus = ledger.surplus + balance.kinetic - ledger.energy - work;
    // The integrator's error swings to and fro. That of a step with impacts does not come back.
    balance.allowance = balance.lift + (island.hadImpacts ? 0 : tuning::energyAllowance * balance.kinetic);
    return balance;
}

void enforceLedger(World& world, StepProblem& solved, const Island& island, const Ledger& ledger) {
    const std::span<const BodyId> bodies = island.bodies.of(solved.bodyOf);
    float surplusOverMass = 0;
    if (ledger.passive) {
        const Drift drift =
            ledger.isolated ? restoreAngularMomentum(world, bodies, ledger.angularMomentum) : Drift{};
        const Balance balance = balanceOf(world, solved, island, ledger);
        const double internal = balance.kinetic - drift.energy;
        const double taken = std::max(std::min(balance.surplus - balance.allowance, internal), 0.0);
        if (taken > 0) {
            const auto share = static_cast<float>(std::sqrt(1 - taken / internal));
            for (const BodyId id : bodies) {
                Body& body = world.bodies[id];
                setTwist(body, body.state.twist() * share + drift.of(body) * (1 - share));
            }
        }
        // No debt is carried, which could hold a ball on a slope. Where damping is to bring the island to
        // rest, the lift is used up by itself, or it could feed a slow motion for minutes.
        double kept = std::clamp(balance.surplus - taken, 0.0, balance.allowance);
        kept += std::max(balance.lift - kept, 0.0) * tuning::allowanceDecay * std::min(balance.damping, 1.0);
        surplusOverMass = finiteOrZero(static_cast<float>(kept / balance.mass));
    }
    for (const BodyId id : bodies) {
        if (id == BodyId::None) continue;
        world.bodies[id].history.surplusEnergy = surplusOverMass;
        world.bodies[id].history.undisturbedSeconds += solved.seconds;
    }
}

/// Calls `visit(plan, island)`, on any thread. An island that was sliced has been through all this in each
/// slice.
template <class Visit>
void forEachWholeIsland(const Islands& islands, const StepProblem& solved, TaskPool& tasks,
                        const Visit& visit) {
    tasks.forChunks(0, static_cast<int>(islands.plans.size()), tuning::bodiesPerChunk,
                    [&](int begin, int end) {
                        for (int plan = begin; plan < end; ++plan) {
                            if (islands.plans[plan].slices == 1)
                                visit(plan, solved.islands[solved.islandOf[plan]]);
                        }
                    });
}

}  // namespace

void Conservation::record(const World& world, const Islands& islands, StepProblem& solved,
                          const StepContext& step) noexcept {
    assert(ledgers_.size() == islands.plans.size());
    forEachWholeIsland(islands, solved, step.tasks, [&](int plan, const Island& island) {
        ledgers_[plan] = ledgerOf(world, solved, island, step);
    });
}

void Conservation::enforce(World& world, const Islands& islands, StepProblem& solved,
                           TaskPool& tasks) const noexcept {
    forEachWholeIsland(islands, solved, tasks, [&](int plan, const Island& island) {
        enforceLedger(world, solved, island, ledgers_[plan]);
    });
}

}  // namespace nwphx
