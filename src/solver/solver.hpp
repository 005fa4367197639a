#pragma once

#include "base/stopwatch.hpp"
#include "solver/impacts/impacts.hpp"
#include "solver/kernels/simd.hpp"
#include "solver/problem.hpp"
#include "solver/substeps.hpp"

namespace nwphx {

/// Where the time of a solve went.
struct SolverTicks {
    Ticks impacts = 0;
    Ticks substeps = 0;  ///< with their set-up, and the bodies in free flight
    Ticks positionCorrection = 0;
};

/// Solves a Problem: impacts, then substeps, then position correction.
/// It holds only scratch memory, so that a step seldom allocates.
class Solver {
public:
    SolverTicks solve(Problem& problem, Simd simd, TaskPool& pool);

    /// After `solve`: leaves an island only a share of what its constraints did to its velocities in the
    /// substeps.
    void scaleConstraintImpulses(Problem& problem, const Island& island, float share) const;

private:
    void solveGroup(Problem& problem, std::span<Island> islands, SolverTicks& ticks);

    Impacts impacts_;
    Substeps substeps_;
    std::vector<Twist> startVelocities_;               ///< each body's velocity as the substeps began
    std::vector<std::optional<double>> impactLosses_;  ///< by island of a group: see Impacts::resolve
};

}  // namespace nwphx
