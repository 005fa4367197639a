#include "world/state/validate.hpp"

#include <algorithm>

#include "world/state/validate_roles.hpp"

namespace nwphx {
namespace {

template <class Item>
bool holdsAt(const std::vector<Item>& list, std::int64_t index, Item item) {
    return index >= 0 && index < std::ssize(list) && list[index] == item;
}

class Validator {
public:
    Validator(const World& world, Checks checks) : world_(world), checks_(checks) {}

    const char* run() {
        if (!world_.staticTree.isValid() || !world_.dynamicTree.isValid()) return "an AABB tree is damaged";
        checkLists();
        world_.contacts.forEach([&](ContactId id) { checkContact(id, world_.contacts[id]); });
        listings_.resize(world_.joints.span());
        world_.bodies.forEach([&](BodyId id) {
            for (const auto check : {&Validator::checkStatus, &Validator::checkLinks, &Validator::checkIsland,
                                     &Validator::checkProxy}) {
                if (fault_ == nullptr) (this->*check)(id, world_.bodies[id]);
            }
        });

        world_.joints.forEach([&](JointId id) { checkJoint(id, world_.joints[id]); });
        checkIgnoring();
        require(world_.staticTree.leafCount() + world_.dynamicTree.leafCount() == proxies_,
                "a leaf has no body");
        return fault_ != nullptr ? fault_ : validateRoles(world_);
    }

private:
    bool require(bool holds, const char* fault) {
        if (!holds && fault_ == nullptr) fault_ = fault;
        return holds;
    }

    [[nodiscard]] bool exists(BodyId id) const { return world_.bodies.contains(id); }

    void checkLists() {
        for (const auto& [list, index] : {std::pair(&world_.awake, &BodyStatus::awakeIndex),
                                          std::pair(&world_.dirty, &BodyStatus::dirtyIndex)}) {
            require(list->capacity() >= world_.bodies.size(), "a list has no room for every body");
            for (int i = 0; i < std::ssize(*list); ++i)
                require(exists((*list)[i]) && world_.bodies[(*list)[i]].status.*index == i,
                        "a list holds a stray body");
        }
    }

    void checkStatus(BodyId id, const Body& body) {
        const BodyStatus& status = body.status;
        require(body.isDynamic() == (body.mass.value > 0), "the motion type disagrees with the mass");
        require(body.mass.given == 0 || body.shape->isSolid() || body.shape->is<NullShape>(),
                "scenery has a mass");
        require(body.isSimulated() == (body.isDynamic() && status.activity == Activity::Awake),
                "the awake list disagrees with a body's activity");
        require(!body.isSimulated() || holdsAt(world_.awake, status.awakeIndex, id),
                "an awake index is stale");
        require(!body.isDirty() || holdsAt(world_.dirty, status.dirtyIndex, id), "a dirty index is stale");
        require(body.state.pose.position.allFinite() && body.state.velocity.allFinite() &&
                    body.state.omega.allFinite(),
                "a body's state is not finite");
        require(std::abs(body.state.pose.rotation.norm() - 1) < 1e-3F, "a rotation is not of unit length");
        require(body.state.centre == body.state.pose * body.mass.centre, "a centre of mass is stale");
        if (status.destroyed) {
            require(body.isDirty() && status.activity == Activity::Outside && body.links.joints.empty() &&
                        body.links.children.empty() && body.links.parent == BodyId::None,
                    "a destroyed body lingers");
            return;
        }
        require(status.enabled || status.activity == Activity::Outside, "a disabled body is active");
    }

    void checkLinks(BodyId id, const Body& body) {
        const BodyLinks& links = body.links;
        if (!require(links.contacts.size() == links.neighbours.size(), "contacts and neighbours differ"))
            return;
        for (std::size_t i = 0; i < links.contacts.size(); ++i) {
            if (!require(world_.contacts.contains(links.contacts[i]), "a body lists a dead contact")) return;
            const Contact& contact = world_.contacts[links.contacts[i]];
            require(std::minmax(contact.a, contact.b) == std::minmax(id, links.neighbours[i]),
                    "a body lists another pair's contact");
            require((contact.a == id ? contact.indexInA : contact.indexInB) == i,
                    "a body lists a contact twice");
            require(!body.status.contactsActive || world_.activeContacts.contains(links.contacts[i]),
                    "an awake body's contact is not active");
        }
        std::size_t idle = 0;
        for (const JointId joint : links.joints) {
            if (!require(world_.joints.contains(joint), "a body lists a dead joint")) return;
            require(world_.joints[joint].a == id || world_.joints[joint].b == id,
                    "a body lists another's joint");
            idle += world_.joints[joint].idle ? 1 : 0;
            ++listings_[static_cast<std::size_t>(joint)][world_.joints[joint].a == id ? 0 : 1];
        }
        require(idle == links.idleJoints, "the count of idle joints is wrong");
        for (const BodyId child : links.children)
            require(exists(child) && world_.bodies[child].links.parent == id, "a child has another parent");
        if (body.status.destroyed) return;
        for (const BodyId other : links.ignored) ignoring_.emplace_back(id, other);
    }

    void checkIgnoring() {
        std::ranges::sort(ignoring_);
        require(std::ranges::adjacent_find(ignoring_) == ignoring_.end(), "a body ignores another twice");
        for (const auto& [id, other] : ignoring_) {
            require(id != other && std::ranges::binary_search(ignoring_, std::pair(other, id)),
                    "only one of two bodies ignores the other");
        }
    }

    /// Awake islands are built in each step. Sleeping ones last, as rings.
    void checkIsland(BodyId id, const Body& body) {
        const BodyId next = body.history.sleep.next;
        require((next != BodyId::None) == (body.status.activity == Activity::Asleep),
                "a sleeper has no island");
        if (next == BodyId::None) return;
        require(exists(next) && world_.bodies[next].history.sleep.previous == id,
                "a sleeping island is torn");
    }

    void checkProxy(BodyId id, const Body& body) {
        const Proxy& proxy = body.proxy;
        const bool collides = body.status.enabled && !body.status.destroyed && !body.shape->is<NullShape>();
        if (!require(collides == (proxy.leaf != AabbTree::Leaf::None),
                     "a body has no proxy, or one too many") ||
            !collides)
            return;
        ++proxies_;
        const AabbTree& tree = proxy.inStaticTree ? world_.staticTree : world_.dynamicTree;
        if (!require(tree.holds(proxy.leaf) && tree.itemOf(proxy.leaf) == static_cast<std::uint32_t>(id),
                     "a leaf names another body"))
            return;
        require(tree.boxOf(proxy.leaf).contains(proxy.fat) && proxy.fat.contains(proxy.bounds),
                "a body is outside its fat AABB");
        require(proxy.inStaticTree != body.isDynamic() || body.isDirty(), "a body is in the wrong tree");
        require(proxy.groups == groupsOf(world_, id), "a proxy's groups are stale");
        require(!proxy.incomplete || body.isSimulated() || body.isDirty(),
                "a body will not look for its pairs");
        if (checks_ == Checks::All && !proxy.inStaticTree && !proxy.moved && !proxy.incomplete)
            checkPairs(body);
    }

    /// Any two fat AABBs that overlap have one contact if their groups meet, once both have looked for pairs.
    void checkPairs(const Body& body) {
        const auto check = [&](std::uint32_t item) {
            const Body& other = world_.bodies[static_cast<BodyId>(item)];
            if (&other == &body || other.proxy.moved || other.proxy.incomplete || other.isDirty() ||
                body.isDirty() || !body.proxy.groups.meets(other.proxy.groups))
                return;
            require(std::ranges::count(body.links.neighbours, static_cast<BodyId>(item)) == 1 ||
                        !other.proxy.fat.intersects(body.proxy.fat),
                    "a pair is missing or doubled");
        };
        world_.staticTree.query(body.proxy.fat, check);
        world_.dynamicTree.query(body.proxy.fat, check);
    }

    void checkContact(ContactId id, const Contact& contact) {
        if (!require(exists(contact.a) && exists(contact.b) && contact.a != contact.b,
                     "a contact lacks a body"))
            return;
        require(holdsAt(world_.bodies[contact.a].links.contacts, contact.indexInA, id) &&
                    holdsAt(world_.bodies[contact.b].links.contacts, contact.indexInB, id),
                "a contact's index in its body is stale");
        require(!world_.bodies[contact.a].proxy.inStaticTree, "a contact's first body is static");
        require(world_.bodies[contact.a].shape->isSolid() && !world_.bodies[contact.b].shape->is<NullShape>(),
                "a contact's shapes cannot meet");
        for (const PersistentManifold& manifold : contact.manifolds)
            require(!manifold.points.empty(), "a manifold has no points");
    }

    void checkJoint(JointId id, const JointLink& link) {
        require(link.a != link.b, "a joint has one body twice");
        for (const BodyId body : {link.a, link.b}) {
            if (body == BodyId::None) continue;
            if (!require(exists(body), "a joint lacks a body")) return;
            require(listings_[static_cast<std::size_t>(id)][body == link.a ? 0 : 1] == 1,
                    "a body does not list its joint");
        }
        require(link.idle == mustIdle(world_, link), "a joint's idleness is stale");
    }

    const World& world_;
    Checks checks_;
    const char* fault_ = nullptr;
    std::size_t proxies_ = 0;
    std::vector<std::array<int, 2>> listings_;  ///< of each joint, by its two bodies
    std::vector<std::pair<BodyId, BodyId>> ignoring_;
};

}  // namespace

const char* validate(const World& world, Checks checks) {
    return Validator(world, checks).run();
}

}  // namespace nwphx
