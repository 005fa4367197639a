#include "world/contacts/broad_phase.hpp"

#include "world/bodies/activity.hpp"
#include "world/bodies/axis_locks.hpp"
#include "world/bodies/proxies.hpp"
#include "world/contacts/predicted_motion.hpp"
#include "world/contacts/touch_events.hpp"

namespace nwphx {
namespace {

bool havePair(const World& world, BodyId a, BodyId b) {
    if (world.bodies[a].links.contacts.size() > world.bodies[b].links.contacts.size()) std::swap(a, b);
    const std::vector<BodyId>& neighbours = world.bodies[a].links.neighbours;
    return std::ranges::find(neighbours, b) != neighbours.end();
}

void listNewPairs(const World& world, BodyId id, std::vector<std::pair<BodyId, BodyId>>& pairs) {
    const Body& body = world.bodies[id];
    const auto meet = [&](std::uint32_t item) {
        const auto other = static_cast<BodyId>(item);
        if (other != id && !havePair(world, id, other)) pairs.emplace_back(id, other);
    };
    world.dynamicTree.query(body.proxy.fat, meet);
    if (body.isDynamic()) world.staticTree.query(body.proxy.fat, meet);
}

void createContact(World& world, BodyId first, BodyId second) {
    const auto rank = [&](BodyId id) {
        const Body& body = world.bodies[id];
        return std::tuple(!body.isDynamic(), body.extent.outerRadius, id);
    };
    Contact contact;
    contact.a = rank(first) < rank(second) ? first : second;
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

void activateContacts(World& world, Body& body) {
    if (body.status.contactsActive) return;
    for (const ContactId id : body.links.contacts) world.activeContacts.insert(id);
    body.status.contactsActive = body.isSimulated();
}

}  // namespace

void BroadPhase::update(World& world, std::span<const BodyId> bodies, TaskPool& tasks) {
    moveProxies(world, bodies, tasks);
    findPairs(world, tasks);
}

// Few bodies need a change to a tree, which one thread must make. All threads find out which.
void BroadPhase::moveProxies(World& world, std::span<const BodyId> bodies, TaskPool& tasks) {
    fits_.resize(bodies.size());
    tasks.forChunks(0, static_cast<int>(bodies.size()), tuning::bodiesPerChunk, [&](int begin, int end) {
        for (int i = begin; i < end; ++i) {
            Body& body = world.bodies[bodies[i]];
            body.proxy.swept = sweptAabbOf(body);
            const bool fine = body.status.contactsActive && !body.proxy.moved && fatAabbFits(body);
            fits_[i] = fine ? ProxyFit::Fine : ProxyFit::Stale;
        }
    });
    movedProxies_.clear();
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        if (fits_[i] == ProxyFit::Fine) continue;
        Body& body = world.bodies[bodies[i]];
        fitFatAabb(world, body);
        activateContacts(world, body);
        if (body.proxy.moved) movedProxies_.push_back(bodies[i]);
    }
}

void BroadPhase::findPairs(World& world, TaskPool& tasks) {
    constexpr std::size_t grain = tuning::movedProxiesPerChunk;
    const std::size_t chunks = (movedProxies_.size() + grain - 1) / grain;
    newPairs_.resize(std::max(newPairs_.size(), chunks));
    tasks.forEach(static_cast<int>(chunks), [&](int chunk, int /*worker*/) {
        newPairs_[chunk].clear();
        for (std::size_t i = chunk * grain; i < std::min((chunk + 1) * grain, movedProxies_.size()); ++i)
            listNewPairs(world, movedProxies_[i], newPairs_[chunk]);
    });
    for (const Pairs& pairs : std::span(newPairs_).first(chunks)) {
        for (const auto& pair : pairs) {
            if (!havePair(world, pair.first, pair.second)) createContact(world, pair.first, pair.second);
        }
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
