#pragma once

#include "solver/impacts.hpp"
#include "solver/problem.hpp"
#include "solver/substeps.hpp"

namespace nwphx {

enum class Simd : std::uint8_t { Best, Sse2 };

/// Answers a Problem. It holds only scratch memory, so that a step seldom allocates.
class Solver {
public:
    void solve(Problem& problem, Simd simd);

private:
    void solveGroup(Problem& problem, std::span<Island> islands, const Kernels& kernels);

    Impacts impacts_;
    Substeps substeps_;
    std::vector<Twist> started_;  ///< each body's velocity as the substeps began
};

}  // namespace nwphx
