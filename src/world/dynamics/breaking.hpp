#pragma once

#include "solver/solver.hpp"
#include "world/dynamics/problem_builder.hpp"

namespace nwphx {

class JointBreaker {
public:
    /// Before the solver: makes room, so that `run` cannot fail.
    void reserve(World& world, const Islands& islands);

    /// Breaks the joints that the solver has overloaded, and returns the excess impulse to their islands.
    void run(World& world, const Islands& islands, const Solver& solver, StepProblem& solved) noexcept;

private:
    std::vector<float> bearable_;  ///< by plan: the smallest share of its force that a joint could bear
};

}  // namespace nwphx
