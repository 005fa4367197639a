#pragma once

#include "solver/articulations/articulation.hpp"

namespace nwphx {

/// How an island's jointed bodies answer a blow, at their poses at the start of the step. Locks pass it on,
/// and so do limits that are at their stops. Springs and motors have finite forces, and pass on nothing.
///
/// Velocities are indexed by solver body. An articulation is factorised when it is first asked for.
class ArticulatedResponse {
public:
    /// The problem must last as long as this is used.
    void reset(Problem& problem, const Island& island);

    /// The articulation that a body is part of. It is -1 for a body that answers alone: one with no joint or
    /// no inverse mass, or in a mesh of joints that is too dense to factorise.
    [[nodiscard]] int articulationOf(int body);

    /// Those with an inverse mass: the only ones whose velocities are changed.
    [[nodiscard]] std::span<const int> bodiesOf(int articulation) const {
        return graph_.component(articulation).bodies;
    }

    /// With their rows, and the impulses that `project` has given those.
    [[nodiscard]] std::span<Articulation::Joint> jointsOf(int articulation) {
        return articulations_[articulation].joints();
    }

    /// Gives the bodies the nearest velocities, by kinetic energy, that their joints allow. The joints'
    /// impulses accumulate until `commit`, so this can be iterated with contacts: a limit takes back what it
    /// gave.
    void project(int articulation, std::span<Twist> velocities);

    /// Adds the changes of velocity that an impulse makes, with its angular part about the body's centre of
    /// mass. This is linear: a limit holds both ways if `project` has loaded it, and else not at all. The
    /// joints' impulses are not kept.
    void addResponse(int body, const Twist& impulse, std::span<Twist> velocities);

    /// Ends a blow: what the joints have taken in `project` counts toward their forces in this step.
    void commit(int articulation);

private:
    enum class Status : std::uint8_t { Unbuilt, Built, TooDense };

    void describe(Articulation& articulation);

    Problem* problem_ = nullptr;
    JointGraph graph_;
    std::vector<Status> statuses_;
    std::vector<Articulation> articulations_;
    std::vector<JointBatch> scratch_;
};

}  // namespace nwphx
