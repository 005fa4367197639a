#include "world/pairs.hpp"

#include "world/touch_events.hpp"

namespace nwphx {
namespace {

/// The room that a body has to move in before its tree changes, over its reach.
constexpr float fatShare = 0.1F;

BoxTree& treeFor(World& world, bool isStatic) {
    return isStatic ? world.staticTree : world.dynamicTree;
}

Aabb boundsNow(const Body& body) {
    const auto* convex = std::get_if<Convex>(&body.shape->geometry);
    const Quat& rotation = body.pose.rotation;
    return placed(convex != nullptr ? turnedBounds(*convex, rotation.toRotationMatrix())
                                    : rotated(body.shape->bounds, rotation),
                  body.pose.position);
}

float roomOf(const Body& body) {
    return body.isStatic() ? 0 : fatShare * body.extent.reach;
}

Aabb fatBoxOf(const Body& body) {
    const Vec3 ahead = clampedLength(2 * body.flight.motion, 2 * body.extent.reach);
    return swept(grown(body.proxy.reach, roomOf(body)), ahead);
}

bool havePair(const World& world, BodyId a, BodyId b) {
    if (world.bodies[a].contacts.size() > world.bodies[b].contacts.size()) std::swap(a, b);
    return std::ranges::find(world.bodies[a].neighbours, b) != world.bodies[a].neighbours.end();
}

void listNewPairs(const World& world, BodyId id, std::vector<std::pair<BodyId, BodyId>>& pairs) {
    const Body& body = world.bodies[id];
    const auto meet = [&](std::uint32_t item) {
        const auto other = static_cast<BodyId>(item);
        if (other != id && !havePair(world, id, other)) pairs.emplace_back(id, other);
    };
    world.dynamicTree.query(body.proxy.fat, meet);
    if (!body.isStatic()) world.staticTree.query(body.proxy.fat, meet);
}

void addPair(World& world, BodyId first, BodyId second) {
    const auto rank = [&](BodyId id) {
        const Body& body = world.bodies[id];
        return std::tuple(body.isStatic(), body.extent.reach, id);
    };
    Contact contact;
    contact.a = rank(first) < rank(second) ? first : second;
    contact.b = contact.a == first ? second : first;
    contact.placeInA = static_cast<std::uint32_t>(world.bodies[contact.a].contacts.size());
    contact.placeInB = static_cast<std::uint32_t>(world.bodies[contact.b].contacts.size());
    for (const BodyId body : {first, second}) {
        reserveMore(world.bodies[body].contacts);
        reserveMore(world.bodies[body].neighbours);
    }
    world.watched.reserve(world.contacts.size() + 1);
    const ContactId id = world.contacts.add(std::move(contact));
    world.watched.insert(id);
    for (const BodyId body : {first, second}) {
        world.bodies[body].contacts.push_back(id);
        world.bodies[body].neighbours.push_back(body == first ? second : first);
    }
}

void unlist(World& world, BodyId body, std::uint32_t place) {
    std::vector<ContactId>& list = world.bodies[body].contacts;
    Contact& last = world.contacts[list.back()];
    (last.a == body ? last.placeInA : last.placeInB) = place;
    list[place] = list.back();
    list.pop_back();
    std::vector<BodyId>& neighbours = world.bodies[body].neighbours;
    neighbours[place] = neighbours.back();
    neighbours.pop_back();
}

}  // namespace

void addProxy(World& world, BodyId id, bool isStatic) {
    Body& body = world.bodies[id];
    const Aabb bounds = boundsNow(body);
    Proxy proxy{.reach = bounds, .fat = bounds, .bounds = bounds, .inStaticTree = isStatic};
    if (body.enabled && !body.shape->is<NullShape>()) {
        proxy.leaf = treeFor(world, proxy.inStaticTree).insert(bounds, static_cast<std::uint32_t>(id));
        proxy.seeksPairs = true;
    }
    body.proxy = proxy;
    world.workspace.rayIndex.forget();
}

void removeProxy(World& world, Proxy& proxy) {
    if (proxy.leaf != BoxTree::Leaf::None) treeFor(world, proxy.inStaticTree).remove(proxy.leaf);
    world.workspace.rayIndex.forget();
    proxy.leaf = BoxTree::Leaf::None;
    proxy.seeksPairs = false;
}

void measurePose(Body& body) {
    body.worldCentre = body.pose * body.massCentre;
    body.proxy.bounds = body.proxy.reach = boundsNow(body);
}

void coverPose(World& world, Body& body) {
    if (!body.proxy.inStaticTree) world.workspace.rayIndex.forget();
    if (!body.proxy.fat.contains(body.proxy.bounds)) coverBox(world, body, body.proxy.bounds);
}

bool isCovered(const Body& body) {
    const Proxy& proxy = body.proxy;
    return proxy.leaf == BoxTree::Leaf::None ||
           (proxy.fat.contains(proxy.reach) && grown(fatBoxOf(body), 2 * roomOf(body)).contains(proxy.fat));
}

void coverBox(World& world, Body& body, const Aabb& needed) {
    Proxy& proxy = body.proxy;
    proxy.reach = needed;
    if (isCovered(body)) return;
    proxy.fat = fatBoxOf(body);
    proxy.seeksPairs = true;
    treeFor(world, proxy.inStaticTree).move(proxy.leaf, proxy.fat);
}

void sortIntoTree(World& world, BodyId id) {
    Body& body = world.bodies[id];
    if (body.proxy.inStaticTree == body.isStatic()) return;
    Proxy former = body.proxy;
    addProxy(world, id, body.isStatic());
    removeProxy(world, former);
    destroyContacts(world, id);
}

void findPairs(World& world, std::span<const BodyId> seekers) {
    constexpr std::size_t seekersInPiece = 16;
    Workspace& workspace = world.workspace;

    const std::size_t pieces = (seekers.size() + seekersInPiece - 1) / seekersInPiece;
    workspace.newPairs.resize(std::max(workspace.newPairs.size(), pieces));

    workspace.crew.forEach(static_cast<int>(pieces), [&](int piece, int /*member*/) {
        workspace.newPairs[piece].clear();
        const std::size_t begin = piece * seekersInPiece;
        for (std::size_t i = begin; i < std::min(begin + seekersInPiece, seekers.size()); ++i) {
            listNewPairs(world, seekers[i], workspace.newPairs[piece]);
        }
    });
    for (const auto& pairs : std::span(workspace.newPairs).first(pieces)) {
        for (const auto& pair : pairs) {
            if (!havePair(world, pair.first, pair.second)) addPair(world, pair.first, pair.second);
        }
    }
    for (const BodyId id : seekers) world.bodies[id].proxy.seeksPairs = false;
}

void destroyContact(World& world, ContactId id) {
    Contact& contact = world.contacts[id];
    if (contact.touching) endTouch(world, contact);
    unlist(world, contact.a, contact.placeInA);
    unlist(world, contact.b, contact.placeInB);
    world.watched.erase(id);
    world.contacts.remove(id);
}

void destroyContacts(World& world, BodyId id) {
    const std::vector<ContactId>& contacts = world.bodies[id].contacts;
    while (!contacts.empty()) destroyContact(world, contacts.back());
}

}  // namespace nwphx
