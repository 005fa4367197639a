#include "solver/solver.hpp"

#include "base/pose.hpp"

namespace nwphx {
namespace {

/// Overlap goes slowly, so a rough answer serves. What the game has shoved must be right in one step.
constexpr int substepsForEasingPass = 4;
constexpr int shovingPassesPerSubstep = 2;

const Kernels& chooseKernels(Simd simd) {
    return simd == Simd::Best && __builtin_cpu_supports("avx2") ? avx2Kernels : sse2Kernels;
}

/// a . M b, with the body's inertia taken as the same about every axis.
double massProduct(const SolverBody& body, const Twist& a, const Twist& b) {
    if (body.inverseMass == 0) return 0;
    return (double{a.linear.dot(b.linear)} + double{body.gyration} * a.angular.dot(b.angular)) /
           body.inverseMass;
}

// A game expects x += v * H with the velocity at the end of the step H. N substeps move a body that gains dv
// less than that, by dv * H * (N - 1) / 2N, and a spring that the game makes from forces would gain energy.
// So add it, as far as the forces can explain dv. Gravity alone needs none: it does not change between steps.
void catchUpWithForces(std::span<SolverBody> bodies, std::span<const Twist> started, int substeps,
                       float seconds) {
    double agreement = 0;
    double gained = 0;
    double offered = 0;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const Twist gain = bodies[i].velocity - started[i];
        const Twist offer = bodies[i].spread * seconds;
        agreement += massProduct(bodies[i], gain, offer);
        gained += massProduct(bodies[i], gain, gain);
        offered += massProduct(bodies[i], offer, offer);
    }
    if (!(agreement > 0)) return;

    const auto explained = static_cast<float>(std::sqrt(std::min(offered / gained, 1.0)));
    const float lag = 0.5F * seconds * (1 - 1 / static_cast<float>(substeps));
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const Twist move = (bodies[i].velocity - started[i]) * (explained * lag);
        bodies[i].shift += move.linear;
        bodies[i].turn = rotationBy(move.angular) * bodies[i].turn;
    }
}

// Where the substeps have already pushed the way that an impact did, giving back all of it would make energy.
void releaseWithheld(std::span<SolverBody> bodies, std::span<const Twist> started) {
    double withheld = 0;
    double delivered = 0;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        withheld += massProduct(bodies[i], bodies[i].withheld, bodies[i].withheld);
        delivered += massProduct(bodies[i], bodies[i].withheld, bodies[i].velocity - started[i]);
    }
    if (!(withheld > 0)) return;

    const auto share = static_cast<float>(std::clamp(1 - delivered / withheld, 0.0, 1.0));
    for (SolverBody& body : bodies) body.velocity += body.withheld * share;
}

bool isRemovingSlack(Problem& problem, const Island& island) {
    return std::ranges::any_of(island.joints.of(problem.joints), [](const JointConstraint& joint) {
        return joint.memory->stiffness > 0 && joint.memory->hasSlack();
    });
}

/// A crowd nearly always has some overlap too slight to see, which is not worth a pass in every step.
bool canWait(Problem& problem, const Island& island) {
    constexpr int crowd = 500;
    constexpr unsigned period = 3;
    return island.contacts.size() >= crowd && !island.shoved && problem.stepNumber % period != 0 &&
           std::ranges::none_of(island.contacts.of(problem.contacts), &ContactConstraint::overlapsVisibly);
}

void flyFreely(SolverBody& body, float seconds) {
    body.shift = body.velocity.linear * seconds;
    body.turn = rotationBy(body.velocity.angular * seconds);
}

}  // namespace

void Solver::solve(Problem& problem, Simd simd, Crew& crew) {
    substeps_.equip(chooseKernels(simd), crew);
    started_.resize(problem.bodies.size());
    for (auto first = problem.islands.begin(); first != problem.islands.end();) {
        const auto last = std::find_if(first, problem.islands.end(), [&](const Island& island) {
            return island.substeps != first->substeps;
        });
        if (first->substeps > 0) {
            solveGroup(problem, {first, last});
        } else {
            const IndexRange free{first->bodies.begin, std::prev(last)->bodies.end};
            for (SolverBody& body : free.of(problem.bodies)) flyFreely(body, problem.seconds);
        }
        first = last;
    }
}

void Solver::weaken(Problem& problem, const Island& island, float share) const {
    for (int i = island.bodies.begin; i < island.bodies.end; ++i) {
        SolverBody& body = problem.bodies[i];
        const Twist unheld = started_[i] + body.withheld + body.spread * problem.seconds;
        body.velocity = body.velocity * share + unheld * (1 - share);
    }
}

void Solver::solveGroup(Problem& problem, std::span<Island> islands) {
    const Island group{.bodies = {islands.front().bodies.begin, islands.back().bodies.end},
                       .contacts = {islands.front().contacts.begin, islands.back().contacts.end},
                       .joints = {islands.front().joints.begin, islands.back().joints.end},
                       .substeps = islands.front().substeps};
    for (const Island& island : islands) impacts_.resolve(problem, island);
    for (int i = group.bodies.begin; i < group.bodies.end; ++i) {
        started_[i] = problem.bodies[i].velocity -= problem.bodies[i].withheld;
    }

    substeps_.simulate(problem, group);

    int passes = 0;
    for (Island& island : islands) {
        const std::span<SolverBody> bodies = island.bodies.of(problem.bodies);
        if (island.forced && !island.driven)
            catchUpWithForces(bodies, island.bodies.of(started_), group.substeps, problem.seconds);
        releaseWithheld(bodies, island.bodies.of(started_));

        const bool slack = isRemovingSlack(problem, island);
        island.correcting =
            slack || std::ranges::any_of(island.contacts.of(problem.contacts), &ContactConstraint::overlaps);
        if (!island.correcting || (!slack && canWait(problem, island))) continue;
        passes = std::max(passes, island.shoved || slack
                                      ? shovingPassesPerSubstep * group.substeps
                                      : (group.substeps + substepsForEasingPass - 1) / substepsForEasingPass);
    }
    if (passes > 0) substeps_.correct(problem, group, passes);
}

}  // namespace nwphx
