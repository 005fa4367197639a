#include "world/contacts/broad_phase.hpp"

#include "world/bodies/activity.hpp"
#include "world/bodies/axis_locks.hpp"
#include "world/bodies/proxies.hpp"
#include "world/contacts/predicted_motion.hpp"
#include "world/contacts/touch_events.hpp"

namespace nwphx {
namespace {

bool havePair(const World& world, BodyId a, BodyId b) {
    // A's list is in the cache, and worth scanning unless it is long.
    const std::size_t count = world.bodies[a].links.neighbours.size();
    if (count > 4 * tuning::maxContactsInClump && count > world.bodies[b].links.neighbours.size())
        std::swap(a, b);
    const std::vector<BodyId>& neighbours = world.bodies[a].links.neighbours;
    return std::ranges::find(neighbours, b) != neighbours.end();
}

/// Calls `visit(otherId, other)` for the bodies in a tree that `id` could pair with, until it returns false.
template <class Visit>
void searchPartners(const World& world, const AabbTree& tree, BodyId id, const Visit& visit) {
    const Proxy& proxy = world.bodies[id].proxy;
    tree.search(proxy.fat, proxy.groups.mask, [&](std::uint32_t item) {
        const auto otherId = static_cast<BodyId>(item);
        const Body& other = world.bodies[otherId];
        return otherId == id || !proxy.groups.meets(other.proxy.groups) || visit(otherId, other);
    });
}

bool intrudes(const Body& a, const Body& b) {
    const double squaredDistance = (a.centre() - b.centre()).squaredNorm();
    const auto isWithin = [&](float radii) {
        return squaredDistance < square(tuning::intrusionDistance * radii);
    };
    return isWithin(a.extent.size + b.extent.size) && isWithin(a.shape->innerRadius + b.shape->innerRadius);
}

/// Changes nothing but the body's own flags. A body in a clump is given only its static partners.
void listNewPairs(World& world, BodyId id, bool collapsing, std::vector<std::pair<BodyId, BodyId>>& pairs) {
    Body& body = world.bodies[id];
    const auto add = [&](BodyId other, const Body& /*partner*/) {
        if (!havePair(world, id, other)) pairs.emplace_back(id, other);
        return true;
    };
    if (collapsing && !body.predicted.impactTranslation.isZero(0)) {
        body.proxy.incomplete = true;
        return searchPartners(world, world.staticTree, id, add);
    }
    body.proxy.incomplete = body.proxy.clumped = false;
    if (!body.isDynamic()) return searchPartners(world, world.dynamicTree, id, add);

    // The swept boxes of a swarm all overlap, though its bodies fly side by side.
    const bool fast = (body.predicted.translation + body.predicted.impactTranslation).squaredNorm() >
                      square(body.extent.outerRadius);
    const std::size_t first = pairs.size();
    std::size_t candidates = 0;
    int intruders = 0;
    searchPartners(world, world.dynamicTree, id, [&](BodyId otherId, const Body& other) {
        if (++candidates > tuning::maxContactsInClump && intrudes(body, other) &&
            ++intruders == tuning::clumpIntruders)
            return false;
        if (!fast || mayMeet(body, other)) return add(otherId, other);
        body.proxy.incomplete = true;
        return true;
    });
    if (intruders == tuning::clumpIntruders) {
        body.proxy.incomplete = body.proxy.clumped = true;
        pairs.resize(first);
    }
    searchPartners(world, world.staticTree, id, add);
}

/// The one that a contact has as its A.
BodyId smallerOf(const World& world, BodyId first, BodyId second) {
    const auto rank = [&](BodyId id) {
        const Body& body = world.bodies[id];
        return std::tuple(!body.isDynamic(), body.extent.outerRadius, id);
    };
    return rank(first) < rank(second) ? first : second;
}

bool isFull(const Body& body) {
    return body.proxy.clumped && body.links.contacts.size() >= tuning::maxContactsInClump;
}

bool hasRoomForPair(const World& world, BodyId first, BodyId second) {
    const Body& a = world.bodies[first];
    const Body& b = world.bodies[second];
    return !a.isDynamic() || !b.isDynamic() ||
           (!isFull(a) && !isFull(b) &&
            world.bodies[smallerOf(world, first, second)].links.contacts.size() <
                tuning::maxContactsOfSmallerBody);
}

void createContact(World& world, BodyId first, BodyId second) {
    Contact contact;
    contact.a = smallerOf(world, first, second);
    contact.b = contact.a == first ? second : first;
    assert(first != second && world.bodies[contact.a].isDynamic());
    contact.indexInA = static_cast<std::uint32_t>(world.bodies[contact.a].links.contacts.size());
    contact.indexInB = static_cast<std::uint32_t>(world.bodies[contact.b].links.contacts.size());
    for (const BodyId body : {first, second}) {
        reserveMore(world.bodies[body].links.contacts);
        reserveMore(world.bodies[body].links.neighbours);
    }
    world.activeContacts.reserve(world.contacts.size() + 1);
    const ContactId id = world.contacts.add(std::move(contact));
    world.activeContacts.insert(id);
    for (const BodyId body : {first, second}) {
        world.bodies[body].links.contacts.push_back(id);
        world.bodies[body].links.neighbours.push_back(body == first ? second : first);
    }
}

/// On one thread, so that each body sees who is full by now.
void pairInClump(World& world, BodyId id) {
    if (isFull(world.bodies[id])) return;
    int candidates = 0;
    searchPartners(world, world.dynamicTree, id, [&](BodyId otherId, const Body& other) {
        if (!isFull(other) && !havePair(world, id, otherId)) createContact(world, id, otherId);
        return !isFull(world.bodies[id]) && ++candidates < tuning::maxClumpCandidates;
    });
}

void unlinkContact(World& world, BodyId body, std::uint32_t index) {
    BodyLinks& links = world.bodies[body].links;
    assert(index < links.contacts.size());
    Contact& last = world.contacts[links.contacts.back()];
    (last.a == body ? last.indexInA : last.indexInB) = index;
    links.contacts[index] = links.contacts.back();
    links.contacts.pop_back();
    links.neighbours[index] = links.neighbours.back();
    links.neighbours.pop_back();
}

void destroyContacts(World& world, BodyId id) {
    const std::vector<ContactId>& contacts = world.bodies[id].links.contacts;
    while (!contacts.empty()) destroyContact(world, contacts.back());
}

void sortIntoTree(World& world, BodyId id) {
    Body& body = world.bodies[id];
    if (body.proxy.inStaticTree != body.isDynamic()) return;
    Proxy former = body.proxy;
    addProxy(world, id, !body.isDynamic());
    removeProxy(world, former);
    destroyContacts(world, id);
}

/// A deflected body may now meet a fast one that has left it out.
bool mustLookForPairs(const Body& body) {
    return body.proxy.leaf != AabbTree::Leaf::None &&
           (body.proxy.moved || body.proxy.incomplete || !body.predicted.impactTranslation.isZero(0));
}

void activateContacts(World& world, Body& body) {
    if (body.status.contactsActive) return;
    for (const ContactId id : body.links.contacts) world.activeContacts.insert(id);
    body.status.contactsActive = body.isSimulated();
}

}  // namespace

void BroadPhase::update(World& world, std::span<const BodyId> bodies, bool collapsing, TaskPool& tasks) {
    moveProxies(world, bodies, tasks);
    findPairs(world, collapsing, tasks);
}

// Few bodies need a change to a tree, which one thread must make. All threads find out which.
void BroadPhase::moveProxies(World& world, std::span<const BodyId> bodies, TaskPool& tasks) {
    fits_.resize(bodies.size());
    tasks.forChunks(0, static_cast<int>(bodies.size()), tuning::bodiesPerChunk, [&](int begin, int end) {
        for (int i = begin; i < end; ++i) {
            Body& body = world.bodies[bodies[i]];
            body.proxy.swept = sweptAabbOf(body);
            const bool fine = body.status.contactsActive && !mustLookForPairs(body) && fatAabbFits(body);
            fits_[i] = fine ? ProxyFit::Fine : ProxyFit::Stale;
        }
    });
    movedProxies_.clear();
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        if (fits_[i] == ProxyFit::Fine) continue;
        Body& body = world.bodies[bodies[i]];
        fitFatAabb(world, body);
        activateContacts(world, body);
        body.proxy.moved = mustLookForPairs(body);
        if (body.proxy.moved) movedProxies_.push_back(bodies[i]);
    }
}

void BroadPhase::findPairs(World& world, bool collapsing, TaskPool& tasks) {
    constexpr std::size_t grain = tuning::movedProxiesPerChunk;
    const std::size_t chunks = (movedProxies_.size() + grain - 1) / grain;
    newPairs_.resize(std::max(newPairs_.size(), chunks));
    tasks.forEach(static_cast<int>(chunks), [&](int chunk, int /*worker*/) {
        newPairs_[chunk].clear();
        for (std::size_t i = chunk * grain; i < std::min((chunk + 1) * grain, movedProxies_.size()); ++i)
            listNewPairs(world, movedProxies_[i], collapsing, newPairs_[chunk]);
    });
    for (const Pairs& pairs : std::span(newPairs_).first(chunks)) {
        for (const auto& [id, other] : pairs) {
            if (havePair(world, id, other)) continue;
            if (hasRoomForPair(world, id, other)) {
                createContact(world, id, other);
            } else {
                world.bodies[id].proxy.incomplete = true;
            }
        }
    }
    for (const BodyId id : movedProxies_) {
        if (world.bodies[id].proxy.clumped) pairInClump(world, id);
    }
    for (const BodyId id : movedProxies_) world.bodies[id].proxy.moved = false;
}

void flushDirtyBodies(World& world) {
    world.moved.clear();
    ++world.revisions.contacts;
    for (std::size_t i = world.dirty.size(); i-- > 0;) {
        const BodyId id = world.dirty[i];
        if (world.bodies[id].status.destroyed) {
            destroyContacts(world, id);
            unmarkDirty(world, id);
            world.bodies.remove(id);
        } else {
            sortIntoTree(world, id);
            if (world.bodies[id].settings.locks.linear != 0) anchorLocks(world, id);
        }
    }
}

void destroyContact(World& world, ContactId id) {
    Contact& contact = world.contacts[id];
    if (contact.touching) endTouch(world, contact);
    unlinkContact(world, contact.a, contact.indexInA);
    unlinkContact(world, contact.b, contact.indexInB);
    world.activeContacts.erase(id);
    world.contacts.remove(id);
}

}  // namespace nwphx
