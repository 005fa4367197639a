#pragma once

#include "world/dynamics/problem_builder.hpp"

namespace nwphx {

/// Gives a body the solver's pose and velocity. Touches nothing else, so any thread may.
void moveBody(Body& body, const SolverBody& solved);

/// Commits the solver's answer to the world.
class Integrator {
public:
    /// Makes room, so that `commit` cannot fail.
    void reserve(const World& world) { outgrown_.resize(world.awake.size()); }

    /// Moves the bodies and their proxies, lists them in World::moved, and clears what lasts for one step.
    void commit(World& world, const Islands& islands, const StepProblem& solved, TaskPool& tasks) noexcept;

private:
    /// By awake index: the body has left its fat AABB or the world's box. Not bits, since threads write them.
    std::vector<std::uint8_t> outgrown_;
};

}  // namespace nwphx
