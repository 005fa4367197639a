#pragma once

#include "world/dynamics/islands.hpp"

namespace nwphx {

/// The solver's problem, with the way back from its indices to the world.
struct StepProblem : Problem {
    std::vector<int> slotOf;           ///< by awake index: the solver body
    std::vector<BodyId> bodyOf;        ///< by solver body; None for a kinematic one
    std::vector<int> islandOf;         ///< by plan
    std::vector<float> clampedTravel;  ///< by awake index: what continuous collision has cut off

    /// The fixed body for an index of -1.
    [[nodiscard]] int slotAt(int awakeIndex) const { return awakeIndex < 0 ? fixedBody : slotOf[awakeIndex]; }
    SolverBody& solverBodyOf(const Body& body) { return bodies[slotAt(body.status.awakeIndex)]; }
};

class ProblemBuilder {
public:
    /// Lays out the islands' bodies and constraints, ordered by substep count. The result is valid until the
    /// next call, and points into the world's contacts and joints.
    StepProblem& build(World& world, FoundContacts contacts, const Islands& islands, const StepContext& step);

private:
    void layOut(const Islands& islands, const StepContext& step);
    void addBodies(const World& world, const Islands& islands);
    void addContact(const World& world, Island& island, const ActiveContact& contact,
                    std::span<const ContactConstraint> constraints);
    void addJoint(const World& world, Island& island, JointLink& link);
    int addKinematicBody(Island& island, const SolverBody& body);

    StepProblem problem_;
    std::vector<int> order_;  ///< of the plans
    std::vector<BodyId> needingRows_;
    std::vector<BodyConstraint> bodyConstraints_;
};

}  // namespace nwphx
