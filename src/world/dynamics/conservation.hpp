#pragma once

#include "world/dynamics/problem_builder.hpp"

namespace nwphx {

/// Energy-momentum projection. The solver holds inertias and contact planes still for a step, and stops short
/// of convergence, so its answer may break the laws of conservation by a little, and again in every step.
/// This puts the velocities back:
/// - An island that touches nothing keeps its angular momentum, by a change of its rigid rotation.
/// - A passivity observer adds up what an island gains beyond the work put in. What passes a small allowance
/// is
///   taken from its kinetic energy. So no error can feed a motion for good, and damping brings everything to
///   rest.
class Conservation {
public:
    /// Makes room, so that the other calls cannot fail.
    void reserve(const Islands& islands) { ledgers_.resize(islands.plans.size()); }

    /// After the solve, and before the bodies move.
    void record(const World& world, const Islands& islands, StepProblem& solved,
                const StepContext& step) noexcept;

    /// After they have moved.
    void enforce(World& world, const Islands& islands, StepProblem& solved, TaskPool& tasks) const noexcept;

    /// An island as the step began.
    struct Ledger {
        bool passive = false;   ///< all the work that is put into it is known
        bool isolated = false;  ///< nothing outside it exerts a torque about its centre of mass
        double energy = 0;      ///< kinetic, with the work of springs and motors
        double surplus = 0;     ///< that it has gained since it last lost as much
        double power = 0;       ///< of gravity and forces
        double stagger = 0;     ///< see staggerOf
        Vec3d angularMomentum = Vec3d::Zero();
    };

private:
    std::vector<Ledger> ledgers_;  ///< by plan
};

}  // namespace nwphx
