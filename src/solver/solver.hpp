#pragma once

#include "solver/impacts.hpp"
#include "solver/problem.hpp"
#include "solver/substeps.hpp"

namespace nwphx {

enum class Simd : std::uint8_t { Best, Sse2 };

/// Answers a Problem. It holds only scratch memory, so that a step seldom allocates.
class Solver {
public:
    void solve(Problem& problem, Simd simd, Crew& crew);

    /// After `solve`: leaves an island only a share of what its constraints did to its velocities in the
    /// substeps.
    void weaken(Problem& problem, const Island& island, float share) const;

private:
    void solveGroup(Problem& problem, std::span<Island> islands);

    Impacts impacts_;
    Substeps substeps_;
    std::vector<Twist> started_;  ///< each body's velocity as the substeps began
};

}  // namespace nwphx
