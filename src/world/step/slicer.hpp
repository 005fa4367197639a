#pragma once

#include "world/contacts/contact_search.hpp"
#include "world/dynamics/breaking.hpp"
#include "world/dynamics/conservation.hpp"
#include "world/platforms/pinches.hpp"
#include "world/step/slice_totals.hpp"

namespace nwphx {

/// Multirate stepping: takes the islands that rotate or curve fast through a step in slices, each with
/// collision and a solve of its own. The other awake bodies are parked meanwhile: they are not simulated, and
/// not met.
class Slicer {
public:
    /// Replaces those islands' part of `solved`, and adds the bodies that they wake to it. Every body is left
    /// where it was.
    void run(World& world, const Islands& islands, StepProblem& solved, const StepContext& step);

    /// Of the last run: the contacts whose touch may have begun or ended.
    [[nodiscard]] std::span<const ContactId> changedContacts() const { return totals_.contacts(); }

private:
    class Parking;

    struct Start {
        BodyId id;
        BodyState state;
        PredictedMotion predicted;
    };

    void runGroup(World& world, const Islands& wholeIslands, StepProblem& whole, const StepContext& step,
                  int slices);
    void solveSlice(World& world, const Islands& wholeIslands, const StepContext& slice, bool isFirst);
    void compensateLag(const World& world, StepProblem& solved, const Island& island, int slices);
    void noteStarts(World& world, Journal& journal);
    void placeKinematics(World& world, float from, float to, float seconds) const;

    ContactSearch contactSearch_;
    IslandBuilder islandBuilder_;
    ProblemBuilder problemBuilder_;
    Pinches pinches_;
    Solver solver_;
    JointBreaker jointBreaker_;
    Conservation conservation_;
    SliceTotals totals_;

    std::vector<BodyId> awake_;      ///< the world's list while its bodies are parked
    std::vector<int> slots_;         ///< of the group's bodies in the whole step's problem
    std::vector<Start> starts_;      ///< of the group's bodies, by awake index
    std::vector<Start> kinematics_;  ///< those that travel
    std::vector<Twist> startVelocities_;
    std::vector<Vec3> accelerations_;  ///< of free flight in the last slice, by awake index
};

}  // namespace nwphx
