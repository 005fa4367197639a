#pragma once

#include "base/stopwatch.hpp"
#include "world/contacts/broad_phase.hpp"
#include "world/contacts/contact_constraints.hpp"
#include "world/contacts/narrow_phase.hpp"

namespace nwphx {

struct ContactSearchResult {
    FoundContacts contacts;  ///< valid until the next search
    Ticks predictionTicks = 0;
    Ticks broadPhaseTicks = 0;
    Ticks narrowPhaseTicks = 0;
};

/// Collision detection for a step. It goes in rounds: a body that one round wakes, or expects to be hit hard,
/// has its turn in the next.
class ContactSearch {
public:
    /// Predicts the motion of each awake body and finds all that it may meet, waking that.
    ContactSearchResult run(World& world, const StepContext& step);

private:
    void predictAwakeBodies(World& world, int first, const StepContext& step);
    void listUnseenContacts(World& world, std::uint64_t firstRound, bool collapsing);
    std::span<NarrowPhaseOutput> updateContacts(World& world, const StepContext& step);
    void followUp(World& world, FoundContacts found, Journal& journal);

    BroadPhase broadPhase_;
    std::vector<NarrowPhase> narrowPhases_;  ///< by worker
    std::vector<BodyId> bodies_;             ///< of the round
    std::vector<ContactId> contacts_;
    std::vector<NarrowPhaseOutput>
        outputs_;  ///< by chunk, so that their order does not depend on the threads
    std::size_t outputCount_ = 0;
};

}  // namespace nwphx
