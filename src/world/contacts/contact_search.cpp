#include "world/contacts/contact_search.hpp"

#include "base/prefetch.hpp"
#include "world/contacts/predicted_motion.hpp"
#include "world/contacts/slice_need.hpp"
#include "world/contacts/speculative_wake.hpp"

namespace nwphx {
namespace {

void updateContact(World& world, ContactId id, const StepContext& step, NarrowPhase& narrowPhase,
                   NarrowPhaseOutput& output) {
    Contact& contact = world.contacts[id];
    const Body& a = world.bodies[contact.a];
    const Body& b = world.bodies[contact.b];
    if (!a.isSimulated() && !b.isSimulated() && !a.isDirty() && !b.isDirty())
        return output.dormant.push_back(id);
    if (step.slices > 1 && (a.isParked() || b.isParked())) return;
    if (step.slices == 1 && !a.proxy.fat.intersects(b.proxy.fat)) return output.disjoint.push_back(id);
    contact.round = world.round;
    const Vec3d formerOffset = contact.offset;
    const bool fresh = narrowPhase.update(world, contact, step.seconds);
    if (contact.manifolds.empty()) {
        if (contact.touching) output.touchChanging.push_back(id);
        return;
    }
    addActiveContact(world, id, contact, step, output);
    if (!fresh || step.slices > 1) return;
    const float slices = slicesForContact(contact, {formerOffset, narrowPhase.formerManifolds()}, a, b);
    if (slices > 1) output.sliceNeeds.emplace_back(id, slices);
}

void refreshAwakeIndices(const World& world, std::span<NarrowPhaseOutput> outputs) {
    for (NarrowPhaseOutput& output : outputs) {
        for (ActiveContact& contact : output.contacts) {
            if (contact.awakeA < 0) contact.awakeA = awakeIndexOf(world, contact.a);
            if (contact.awakeB < 0) contact.awakeB = awakeIndexOf(world, contact.b);
        }
    }
}

}  // namespace

ContactSearchResult ContactSearch::run(World& world, const StepContext& step) {
    ContactSearchResult result;
    Stopwatch stopwatch;
    outputCount_ = 0;
    narrowPhases_.resize(std::max<std::size_t>(narrowPhases_.size(), step.tasks.size()));
    const bool isWhole = step.slices == 1;
    bodies_.clear();
    if (isWhole) bodies_ = world.dirty;

    const std::uint64_t firstRound = world.round + 1;
    std::size_t deflections = 0;
    for (int predicted = 0; predicted < std::ssize(world.awake) || !bodies_.empty();) {
        ++world.round;
        predictAwakeBodies(world, predicted, step);
        predicted = static_cast<int>(world.awake.size());
        result.predictionTicks += stopwatch.lap();

        const bool collapsing = deflections > tuning::maxFollowedDeflections;
        broadPhase_.update(world, bodies_, collapsing, step.tasks);
        result.broadPhaseTicks += stopwatch.lap();

        if (isWhole && world.round == firstRound) {
            world.activeContacts.list(contacts_);
        } else {
            listUnseenContacts(world, firstRound, collapsing);
        }
        followUp(world, updateContacts(world, step), step.journal);
        deflections += bodies_.size();
        result.narrowPhaseTicks += stopwatch.lap();
    }
    const std::span<NarrowPhaseOutput> outputs = std::span(outputs_).first(outputCount_);
    if (world.round > firstRound) refreshAwakeIndices(world, outputs);
    result.contacts = outputs;
    return result;
}

/// Adds the bodies that are awake from `first` on to the round.
void ContactSearch::predictAwakeBodies(World& world, int first, const StepContext& step) {
    if (world.joints.size() > 0) {
        for (std::size_t i = first; i < world.awake.size(); ++i) wakeJoined(world, world.awake[i]);
    }
    std::erase_if(bodies_, [&](BodyId id) { return awakeIndexOf(world, id) >= first; });
    bodies_.insert(bodies_.end(), world.awake.begin() + first, world.awake.end());
    step.tasks.forChunks(first, static_cast<int>(world.awake.size()), tuning::bodiesPerChunk,
                         [&](int begin, int end) {
                             for (int i = begin; i < end; ++i)
                                 predictMotion(world, world.bodies[world.awake[i]], step);
                         });
}

/// For a later round, or a slice: its bodies' contacts that this step has not seen, or found empty before a
/// deflection. In a collapse, only those with scenery are seen again.
void ContactSearch::listUnseenContacts(World& world, std::uint64_t firstRound, bool collapsing) {
    contacts_.clear();
    for (const BodyId id : bodies_) {
        const bool deflected = !world.bodies[id].predicted.impactTranslation.isZero(0);
        for (const ContactId contactId : world.bodies[id].links.contacts) {
            Contact& contact = world.contacts[contactId];
            if (contact.round == world.round) continue;
            const bool mayBeHit = deflected && contact.manifolds.empty() &&
                                  !(collapsing && world.bodies[contact.b].isDynamic());
            if (contact.round >= firstRound && !mayBeHit) continue;
            contact.round = world.round;
            contacts_.push_back(contactId);
        }
    }
}

std::span<NarrowPhaseOutput> ContactSearch::updateContacts(World& world, const StepContext& step) {
    constexpr std::size_t grain = tuning::contactsPerChunk;
    constexpr std::size_t ahead = tuning::contactPrefetchDistance;
    constexpr std::size_t hotBytesOfBody = sizeof(BodyStatus) + sizeof(Proxy) + sizeof(Extent);
    const std::size_t chunks = (contacts_.size() + grain - 1) / grain;
    outputs_.resize(std::max(outputs_.size(), outputCount_ + chunks));
    const std::span<NarrowPhaseOutput> outputs = std::span(outputs_).subspan(outputCount_, chunks);
    outputCount_ += chunks;

    const std::span<const ContactId> ids = contacts_;
    step.tasks.forEach(static_cast<int>(chunks), [&](int chunk, int worker) {
        outputs[chunk].clear();
        const std::size_t end = std::min((chunk + 1) * grain, ids.size());
        for (std::size_t i = chunk * grain; i < end; ++i) {
            if (i + 2 * ahead < ids.size()) prefetch(&world.contacts[ids[i + 2 * ahead]]);
            if (i + ahead < end) {
                const std::vector<PersistentManifold>& manifolds = world.contacts[ids[i + ahead]].manifolds;
                if (!manifolds.empty()) prefetchManifold(manifolds.data());
                prefetch(&world.bodies[world.contacts[ids[i + ahead]].a].status, hotBytesOfBody);
                prefetch(&world.bodies[world.contacts[ids[i + ahead]].b].status, hotBytesOfBody);
            }
            updateContact(world, ids[i], step, narrowPhases_[worker], outputs[chunk]);
        }
    });
    return outputs;
}

/// Does what the threads could not, and leaves the bodies that will be deflected for the next round.
void ContactSearch::followUp(World& world, FoundContacts found, Journal& journal) {
    bodies_.clear();
    for (const NarrowPhaseOutput& output : found) {
        for (const ContactId id : output.dormant) world.activeContacts.erase(id);
        for (const ContactId id : output.disjoint) destroyContact(world, id);
        for (const ActiveContact& active : output.contacts) {
            if (active.disturbs) predictImpact(world, world.contacts[active.contact], journal, bodies_);
        }
    }
}

}  // namespace nwphx
