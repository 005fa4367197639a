// Which bodies are near enough to have a Contact.
#pragma once

#include <span>
#include <vector>

#include "base/task_pool.hpp"
#include "world/state/world.hpp"

namespace nwphx {

class BroadPhase {
public:
    /// Fits the bodies' fat AABBs to their predicted motion, activates their contacts, and makes a contact
    /// for each new overlap whose groups meet. No body may be listed twice.
    ///
    /// The work is bounded by leaving pairs out, for as long as the reason lasts: a fast body takes only
    /// those that it may meet in this step, and one in a clump only a few. While the world is `collapsing`, a
    /// deflected body looks for scenery only: see tuning::maxFollowedDeflections.
    void update(World& world, std::span<const BodyId> bodies, bool collapsing, TaskPool& tasks);

private:
    using Pairs = std::vector<std::pair<BodyId, BodyId>>;
    enum class ProxyFit : std::uint8_t { Fine, Stale };

    void moveProxies(World& world, std::span<const BodyId> bodies, TaskPool& tasks);
    void findPairs(World& world, bool collapsing, TaskPool& tasks);

    std::vector<ProxyFit> fits_;
    std::vector<BodyId> movedProxies_;
    std::vector<Pairs> newPairs_;  ///< by chunk
};

/// Removes the bodies that were destroyed, and moves those whose motion type has changed to the other tree.
/// That waits for a step because it drops contacts, whose reports must hold still between steps.
void flushDirtyBodies(World& world);

void destroyContact(World& world, ContactId id);

}  // namespace nwphx
