#include "solver/solver.hpp"

#include <cassert>

#include "base/pose.hpp"
#include "solver/tuning.hpp"

namespace nwphx {
namespace {

const Kernels& chooseKernels(Simd simd) {
    return simd == Simd::Best && __builtin_cpu_supports("avx2") ? avx2Kernels : sse2Kernels;
}

/// a . M b, with the body's inertia taken as the same about every axis.
double massProduct(const SolverBody& body, const Twist& a, const Twist& b) {
    if (body.inverseMass == 0) return 0;
    return (double{a.linear.dot(b.linear)} + double{body.meanInertiaOverMass} * a.angular.dot(b.angular)) /
           body.inverseMass;
}

// A game expects x += v * H with the velocity at the end of the step H. N substeps move a body that gains dv
// less than that, by dv * H * (N - 1) / 2N, and a spring that the game makes from forces would gain energy.
// So add it, as far as the forces can explain dv. Gravity alone needs none: it does not change between steps.
void compensateSubstepLag(std::span<SolverBody> bodies, std::span<const Twist> startVelocities, int substeps,
                          float seconds) {
    double agreement = 0;
    double gainSquared = 0;
    double appliedSquared = 0;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const Twist gain = bodies[i].velocity - startVelocities[i];
        const Twist applied = bodies[i].substepAcceleration * seconds;
        agreement += massProduct(bodies[i], gain, applied);
        gainSquared += massProduct(bodies[i], gain, gain);
        appliedSquared += massProduct(bodies[i], applied, applied);
    }
    if (!(agreement > 0)) return;

    const auto explained = static_cast<float>(std::sqrt(std::min(appliedSquared / gainSquared, 1.0)));
    const float lag = 0.5F * seconds * (1 - 1 / static_cast<float>(substeps));
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const Twist move = (bodies[i].velocity - startVelocities[i]) * (explained * lag);
        bodies[i].deltaPosition += move.linear;
        bodies[i].deltaRotation = rotationBy(move.angular) * bodies[i].deltaRotation;
    }
}

// Where the substeps have already pushed the way that an impact did, restoring all of it would add energy.
void restoreDeferredVelocities(std::span<SolverBody> bodies, std::span<const Twist> startVelocities) {
    double deferred = 0;
    double delivered = 0;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        deferred += massProduct(bodies[i], bodies[i].deferredVelocity, bodies[i].deferredVelocity);
        delivered +=
            massProduct(bodies[i], bodies[i].deferredVelocity, bodies[i].velocity - startVelocities[i]);
    }
    if (!(deferred > 0)) return;

    const auto share = static_cast<float>(std::clamp(1 - delivered / deferred, 0.0, 1.0));
    for (SolverBody& body : bodies) body.velocity += body.deferredVelocity * share;
}

bool hasJointError(Problem& problem, const Island& island) {
    return std::ranges::any_of(island.joints.of(problem.joints), [](const JointConstraint& joint) {
        return joint.state->stepErrorReduction > 0 && joint.state->hasPositionError();
    });
}

/// Invisible penetration in a large island is not worth a correction in every step.
bool canSkipCorrection(Problem& problem, const Island& island) {
    return island.contacts.size() >= tuning::lazyCorrectionContacts && !island.displaced &&
           problem.stepNumber % tuning::lazyCorrectionPeriod != 0 &&
           std::ranges::none_of(island.contacts.of(problem.contacts), &ContactConstraint::penetratingVisibly);
}

void integrateFreeBody(SolverBody& body, float seconds) {
    body.deltaPosition = body.velocity.linear * seconds;
    body.deltaRotation = rotationBy(body.velocity.angular * seconds);
}

/// Whether the islands' ranges follow each other, as those of a group must.
[[maybe_unused]] bool areConsecutive(std::span<const Island> islands) {
    return std::ranges::adjacent_find(islands, [](const Island& first, const Island& next) {
               return first.bodies.end != next.bodies.begin || first.contacts.end != next.contacts.begin ||
                      first.joints.end != next.joints.begin;
           }) == islands.end();
}

}  // namespace

SolverTicks Solver::solve(Problem& problem, Simd simd, TaskPool& pool) {
    assert(problem.seconds > 0 && areConsecutive(problem.islands));
    SolverTicks ticks;
    substeps_.bind(chooseKernels(simd), pool);
    startVelocities_.resize(problem.bodies.size());
    for (auto first = problem.islands.begin(); first != problem.islands.end();) {
        const auto last = std::find_if(first, problem.islands.end(), [&](const Island& island) {
            return island.substeps != first->substeps;
        });
        if (first->substeps > 0) {
            solveGroup(problem, {first, last}, ticks);
        } else {
            Stopwatch stopwatch;
            const IndexRange free{first->bodies.begin, std::prev(last)->bodies.end};
            for (SolverBody& body : free.of(problem.bodies)) integrateFreeBody(body, problem.seconds);
            ticks.substeps += stopwatch.lap();
        }
        first = last;
    }
    return ticks;
}

void Solver::scaleConstraintImpulses(Problem& problem, const Island& island, float share) const {
    assert(share >= 0 && share <= 1 && island.bodies.end <= static_cast<int>(startVelocities_.size()));
    for (int i = island.bodies.begin; i < island.bodies.end; ++i) {
        SolverBody& body = problem.bodies[i];
        const Twist unconstrained =
            startVelocities_[i] + body.deferredVelocity + body.substepAcceleration * problem.seconds;
        body.velocity = body.velocity * share + unconstrained * (1 - share);
    }
}

void Solver::solveGroup(Problem& problem, std::span<Island> islands, SolverTicks& ticks) {
    Stopwatch stopwatch;
    const Island group{.bodies = {islands.front().bodies.begin, islands.back().bodies.end},
                       .contacts = {islands.front().contacts.begin, islands.back().contacts.end},
                       .joints = {islands.front().joints.begin, islands.back().joints.end},
                       .substeps = islands.front().substeps};
    for (const Island& island : islands) impacts_.resolve(problem, island);
    for (int i = group.bodies.begin; i < group.bodies.end; ++i) {
        startVelocities_[i] = problem.bodies[i].velocity -= problem.bodies[i].deferredVelocity;
    }
    ticks.impacts += stopwatch.lap();

    substeps_.simulate(problem, group);

    int iterations = 0;
    for (Island& island : islands) {
        const std::span<SolverBody> bodies = island.bodies.of(problem.bodies);
        if (island.hasExternalForces && !island.hasKinematicBodies)
            compensateSubstepLag(bodies, island.bodies.of(startVelocities_), group.substeps, problem.seconds);
        restoreDeferredVelocities(bodies, island.bodies.of(startVelocities_));

        const bool jointError = hasJointError(problem, island);
        island.correcting = jointError || std::ranges::any_of(island.contacts.of(problem.contacts),
                                                              &ContactConstraint::penetrating);
        if (!island.correcting || (!jointError && canSkipCorrection(problem, island))) continue;
        iterations =
            std::max(iterations, island.displaced || jointError
                                     ? tuning::fullCorrectionIterationsPerSubstep * group.substeps
                                     : (group.substeps + tuning::substepsPerCorrectionIteration - 1) /
                                           tuning::substepsPerCorrectionIteration);
    }
    ticks.substeps += stopwatch.lap();

    if (iterations > 0) substeps_.correctPositions(problem, group, iterations);
    ticks.positionCorrection += stopwatch.lap();
}

}  // namespace nwphx
