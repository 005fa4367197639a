#include "solver/solver.hpp"

#include <cassert>

#include "base/pose.hpp"
#include "solver/impacts/deferred_velocity.hpp"
#include "solver/substep_lag.hpp"
#include "solver/tuning.hpp"

namespace nwphx {
namespace {

const Kernels& chooseKernels(Simd simd) {
    return simd == Simd::Best && __builtin_cpu_supports("avx2") ? avx2Kernels : sse2Kernels;
}

/// The largest position error that this step is to reduce, in units or radians.
float maxJointError(Problem& problem, const Island& island) {
    float error = 0;
    for (const JointConstraint& joint : island.joints.of(problem.joints)) {
        if (joint.state->stepErrorReduction == 0) continue;
        for (int i = 0; i < joint.state->rowCount; ++i)
            error = std::max(error, std::abs(joint.state->rows[i].positionError));
    }
    return error;
}

/// Whether the substeps have left a direct joint open, as they do where a link whips round.
bool hasDrifted(Problem& problem, const Island& island) {
    return std::ranges::any_of(island.joints.of(problem.joints), [](const JointConstraint& joint) {
        const JointState& state = *joint.state;
        return !state.compliant &&
               std::ranges::any_of(std::span(state.rows).first(state.rowCount), [](const RowState& row) {
                   return std::abs(row.complianceError) > tuning::maxJointDrift;
               });
    });
}

/// Invisible penetration in a large island is not worth a correction in every step.
bool canSkipCorrection(Problem& problem, const Island& island) {
    return island.contacts.size() >= tuning::lazyCorrectionContacts && !island.displaced &&
           problem.stepNumber % tuning::lazyCorrectionPeriod != 0 &&
           std::ranges::none_of(island.contacts.of(problem.contacts), &ContactConstraint::penetratingVisibly);
}

/// The most iterations that a group can afford for a joint's error. What the game has just done gets all.
int affordableIterations(Problem& problem, const Island& group) {
    const auto isNews = [](const JointConstraint& joint) {
        return joint.state->dirty || joint.state->targetMoved;
    };
    return std::ranges::any_of(group.joints.of(problem.joints), isNews)
               ? std::numeric_limits<int>::max()
               : tuning::jointCorrectionBudget / std::max(group.joints.size(), 1);
}

/// Sets `Island::correcting` too. `lagged` is for bodies that have been moved since the substeps.
int correctionIterationsFor(Problem& problem, Island& island, bool lagged, int affordable) {
    const float error = maxJointError(problem, island);
    const std::span<ContactConstraint> contacts = island.contacts.of(problem.contacts);
    island.correcting = error > 0 || std::ranges::any_of(contacts, &ContactConstraint::overlapping);
    const bool opened = error > 0 || (lagged && island.joints.size() > 0) || hasDrifted(problem, island);
    if (!opened && (std::ranges::none_of(contacts, &ContactConstraint::penetrating) ||
                    canSkipCorrection(problem, island)))
        return 0;
    const int full = tuning::fullCorrectionIterationsPerSubstep * island.substeps;
    const int few = (island.substeps + tuning::substepsPerCorrectionIteration - 1) /
                    tuning::substepsPerCorrectionIteration;
    if (island.displaced) return full;
    return error > tuning::smallJointError ? std::clamp(affordable, few, full) : few;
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
    impactLosses_.clear();
    for (const Island& island : islands) impactLosses_.push_back(impacts_.resolve(problem, island));
    for (int i = group.bodies.begin; i < group.bodies.end; ++i) {
        startVelocities_[i] = problem.bodies[i].velocity -= problem.bodies[i].deferredVelocity;
    }
    ticks.impacts += stopwatch.lap();

    const int affordable = affordableIterations(problem, group);
    substeps_.simulate(problem, group);

    int iterations = 0;
    for (Island& island : islands) {
        const std::span<SolverBody> bodies = island.bodies.of(problem.bodies);
        const bool lagged = island.hasExternalForces && !island.hasKinematicBodies;
        if (lagged)
            compensateSubstepLag(bodies, island.bodies.of(startVelocities_), group.substeps, problem.seconds);
        const std::optional<double> loss = impactLosses_[&island - islands.data()];
        island.hadImpacts = loss.has_value();
        if (loss) restoreDeferredVelocities(bodies, island.bodies.of(startVelocities_), *loss);
        iterations = std::max(iterations, correctionIterationsFor(problem, island, lagged, affordable));
    }
    ticks.substeps += stopwatch.lap();

    if (iterations > 0) substeps_.correctPositions(problem, group, iterations);
    ticks.positionCorrection += stopwatch.lap();
}

}  // namespace nwphx
