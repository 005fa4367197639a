// The search goes in rounds. A body that one round wakes, or expects to be hit hard, has its turn in the
// next.
#include "world/contact_search.hpp"

#include "base/prefetch.hpp"
#include "world/flight.hpp"
#include "world/foresight.hpp"
#include "world/pairs.hpp"
#include "world/patches.hpp"
#include "world/touch.hpp"

namespace nwphx {
namespace {

constexpr int contactsInPiece = 128;

/// Adds the bodies that are awake from `first` on to the pending ones.
void planAwakeBodies(World& world, int first, float seconds) {
    if (world.joints.size() > 0) {
        for (std::size_t i = first; i < world.awake.size(); ++i) wakeJoined(world, world.awake[i]);
    }
    std::vector<BodyId>& pending = world.workspace.pending;
    // No body may be pending twice, since threads write to them.
    std::erase_if(pending, [&](BodyId id) { return world.bodies[id].awakeIndex >= first; });
    pending.insert(pending.end(), world.awake.begin() + first, world.awake.end());
    world.workspace.crew.forPieces(first, static_cast<int>(world.awake.size()), bodiesInPiece,
                                   [&](int begin, int end) {
                                       for (int i = begin; i < end; ++i)
                                           planFlight(world, world.bodies[world.awake[i]], seconds);
                                   });
}

void watchContacts(World& world, Body& body) {
    if (body.watched) return;
    for (const ContactId id : body.contacts) world.watched.insert(id);
    body.watched = body.isMoving();
}

/// Most bodies need no change to the tree or the watch, which the threads find out.
void coverFlights(World& world) {
    std::vector<BodyId>& pending = world.workspace.pending;
    std::vector<Cover>& covers = world.workspace.covers;
    covers.resize(pending.size());
    world.workspace.crew.forPieces(
        0, static_cast<int>(pending.size()), bodiesInPiece, [&](int begin, int end) {
            for (int i = begin; i < end; ++i) {
                Body& body = world.bodies[pending[i]];
                body.proxy.reach = flightBox(body);
                covers[i] =
                    body.watched && !body.proxy.seeksPairs && isCovered(body) ? Cover::Fine : Cover::Stale;
            }
        });
    world.workspace.seekers.clear();
    for (std::size_t i = 0; i < pending.size(); ++i) {
        if (covers[i] == Cover::Fine) continue;
        Body& body = world.bodies[pending[i]];
        coverBox(world, body, body.proxy.reach);
        watchContacts(world, body);
        if (body.proxy.seeksPairs) world.workspace.seekers.push_back(pending[i]);
    }
}

/// For a later round: the pending bodies' contacts that this step has not seen, or saw before a jolt.
void listNewContacts(World& world, std::uint64_t firstRound) {
    world.workspace.updating.clear();
    for (const BodyId id : world.workspace.pending) {
        const bool jolted = !world.bodies[id].flight.jolt.isZero(0);
        for (const ContactId contactId : world.bodies[id].contacts) {
            Contact& contact = world.contacts[contactId];
            if (contact.round == world.round) continue;
            if (contact.round >= firstRound && !(jolted && contact.patches.empty())) continue;
            contact.round = world.round;
            world.workspace.updating.push_back(contactId);
        }
    }
}

void updateContact(World& world, ContactId id, float seconds, PatchWorkspace& workspace, Findings& findings) {
    Contact& contact = world.contacts[id];
    const Body& a = world.bodies[contact.a];
    const Body& b = world.bodies[contact.b];
    if (!a.isMoving() && !b.isMoving() && !a.isPlaced() && !b.isPlaced())
        return findings.dormant.push_back(id);
    if (!a.proxy.fat.intersects(b.proxy.fat)) return findings.parted.push_back(id);
    contact.round = world.round;
    updatePatches(world, contact, seconds, workspace);
    if (!contact.patches.empty()) return noteTouch(world, id, contact, findings);
    if (contact.touching) findings.changing.push_back(id);
}

/// Each piece has findings of its own, so their order does not depend on the threads.
std::span<Findings> updateContacts(World& world, float seconds) {
    Workspace& workspace = world.workspace;
    const std::vector<ContactId>& ids = workspace.updating;
    const std::span<Findings> pieces =
        workspace.addFindings((ids.size() + contactsInPiece - 1) / contactsInPiece);
    workspace.crew.forEach(static_cast<int>(pieces.size()), [&](int piece, int member) {
        constexpr std::size_t lookAhead = 6;
        const std::size_t begin = static_cast<std::size_t>(piece) * contactsInPiece;
        for (std::size_t i = begin; i < std::min(begin + contactsInPiece, ids.size()); ++i) {
            if (i + 2 * lookAhead < ids.size()) prefetch(&world.contacts[ids[i + 2 * lookAhead]]);
            if (i + lookAhead < std::min(begin + contactsInPiece, ids.size())) {
                const std::vector<ContactPatch>& patches = world.contacts[ids[i + lookAhead]].patches;
                if (!patches.empty()) prefetch(patches.data());
            }
            updateContact(world, ids[i], seconds, workspace.patches[member], pieces[piece]);
        }
    });
    return pieces;
}

void searchRound(World& world, std::uint64_t firstRound, float seconds) {
    Workspace& workspace = world.workspace;
    ++world.round;
    coverFlights(world);
    findPairs(world, workspace.seekers);
    world.round == firstRound ? world.watched.list(workspace.updating) : listNewContacts(world, firstRound);

    workspace.jolted.clear();
    for (const Findings& findings : updateContacts(world, seconds)) {
        for (const ContactId id : findings.dormant) world.watched.erase(id);
        for (const ContactId id : findings.parted) destroyContact(world, id);
        for (const Touch& touch : findings.touches) {
            if (touch.stirs) foresee(world, world.contacts[touch.contact]);
        }
    }
}

}  // namespace

void findContacts(World& world, float seconds) {
    Workspace& workspace = world.workspace;
    workspace.findingsUsed = 0;
    workspace.patches.resize(std::max<std::size_t>(workspace.patches.size(), workspace.crew.size()));
    workspace.pending = world.placed;
    for (const BodyId id : world.workspace.everJolted) {
        if (world.bodies.contains(id)) world.bodies[id].flight.jolt.setZero();
    }
    workspace.everJolted.clear();

    const std::uint64_t firstRound = world.round + 1;
    for (int planned = 0; planned < std::ssize(world.awake) || !workspace.pending.empty();) {
        planAwakeBodies(world, planned, seconds);

        planned = static_cast<int>(world.awake.size());
        searchRound(world, firstRound, seconds);
        workspace.pending = workspace.jolted;
    }
}

}  // namespace nwphx
