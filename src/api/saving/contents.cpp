#include "api/saving/contents.hpp"

#include "world/bodies/lifetime.hpp"
#include "world/bodies/mass.hpp"
#include "world/bodies/proxies.hpp"
#include "world/state/validate.hpp"
#include "world/state/vessel.hpp"

namespace nwphx::saving {
namespace {

/// Symmetric and positive semi-definite, to well within what rounding does to a needle's.
bool isInertia(const Mat3d& tensor) {
    const double scale = tensor.cwiseAbs().maxCoeff();
    if (scale == 0) return true;
    constexpr double tolerance = 1e-3;
    const Mat3d m = tensor / scale + tolerance * Mat3d::Identity();
    return (m - m.transpose()).cwiseAbs().maxCoeff() < tolerance && m(0, 0) > 0 &&
           m.topLeftCorner<2, 2>().determinant() > 0 && m.determinant() > 0;
}

/// Each step returns a fault or null, and relies on those before it.
class Assembler {
public:
    Assembler(Contents& contents, bool hasCaches)
        : contents_(contents), scene_(contents.scene), world_(scene_.world), hasCaches_(hasCaches) {}

    const char* run() {
        for (const auto step : {&Assembler::placeItems, &Assembler::deriveBodies, &Assembler::linkFamilies,
                                &Assembler::linkJoints, &Assembler::linkContacts, &Assembler::fillLists,
                                &Assembler::placeProxies, &Assembler::checkWorld, &Assembler::checkTires,
                                &Assembler::adoptHandles, &Assembler::finish}) {
            if (const char* fault = (this->*step)()) return fault;
        }
        return nullptr;
    }

private:
    /// The first fault that `check(id, item)` returns.
    template <class Id, class Item>
    static const char* firstFault(Pool<Id, Item>& pool, const auto& check) {
        const char* fault = nullptr;
        pool.forEach([&](Id id) { fault = fault != nullptr ? fault : check(id, pool[id]); });
        return fault;
    }

    const char* placeItems() {
        const auto spread = [](auto& pool, auto& vacant) {
            if (!occupancyOf(pool.size(), vacant)) return false;
            pool.spread(std::move(vacant));
            return true;
        };
        const bool placed = spread(world_.bodies, contents_.vacantBodies) &&
                            spread(world_.joints, contents_.vacantJoints) &&
                            spread(world_.contacts, contents_.vacantContacts);
        return placed ? nullptr : "a list of vacant ids has a bad index";
    }

    const char* deriveBodies() {
        std::map<const Shape*, double> volumes;
        return firstFault(world_.bodies, [&](BodyId /*id*/, Body& body) {
            const auto [volume, isNew] = volumes.try_emplace(body.shape.get());
            if (isNew) volume->second = massPropertiesOf(*body.shape).mass;
            body.mass.volume = volume->second;
            body.mass.value = body.isDynamic() ? body.mass.given : 0;
            setInertiaOverMass(body.mass, Mat3d(body.mass.inertiaOverMass));
            body.state.centre = body.state.pose * body.mass.centre;
            body.extent = extentOf(*body.shape, body.mass.centre);
            return isInertia(body.mass.inertiaOverMass) && body.mass.inertiaShares.allFinite() &&
                           body.mass.inverseInertiaOverMass.allFinite()
                       ? nullptr
                       : "a body has an inertia that none can have";
        });
    }

    const char* linkFamilies() {
        return firstFault(world_.bodies, [&](BodyId id, const Body& body) {
            const auto isTaken = [&](BodyId child) {
                return std::exchange(world_.bodies[child].links.parent, id) != BodyId::None;
            };
            return std::ranges::any_of(body.links.children, isTaken) ? "a tire is listed twice" : nullptr;
        });
    }

    const char* linkJoints() {
        world_.joints.forEach([&](JointId id) {
            JointLink& link = world_.joints[id];
            link.idle = mustIdle(world_, link);
            for (const BodyId end : {link.a, link.b}) {
                if (end == BodyId::None) continue;
                if (!hasCaches_) world_.bodies[end].links.joints.push_back(id);
                if (link.idle) ++world_.bodies[end].links.idleJoints;
            }
        });
        return nullptr;
    }

    const char* linkContacts() {
        world_.contacts.forEach([&](ContactId id) {
            const Contact& contact = world_.contacts[id];
            Body& a = world_.bodies[contact.a];
            Body& b = world_.bodies[contact.b];
            if (contact.touching && contact.touchShared)
                ++world_.sharedTouches[std::minmax(a.handle, b.handle)];
            if (hasCaches_) return;
            a.links.contacts.push_back(id);
            b.links.contacts.push_back(id);
        });
        return firstFault(world_.bodies, [&](BodyId id, Body& body) -> const char* {
            BodyLinks& links = body.links;
            links.neighbours.reserve(links.contacts.size());
            for (std::uint32_t i = 0; i < links.contacts.size(); ++i) {
                if (!world_.contacts.contains(links.contacts[i])) return "a body's contact has a bad index";
                Contact& contact = world_.contacts[links.contacts[i]];
                (contact.a == id ? contact.indexInA : contact.indexInB) = i;
                links.neighbours.push_back(contact.a == id ? contact.b : contact.a);
            }
            return nullptr;
        });
    }

    const char* fillLists() {
        reserveLists(world_);
        world_.bodies.forEach([&](BodyId id) {
            const Body& body = world_.bodies[id];
            if (!hasCaches_ && body.isDynamic() && body.status.activity == Activity::Awake)
                world_.awake.push_back(id);
            if (body.history.redrawn) world_.clock.redrawn.push_back(id);
        });
        for (int i = 0; i < std::ssize(world_.awake); ++i)
            world_.bodies[world_.awake[i]].status.awakeIndex = i;
        for (int i = 0; i < std::ssize(world_.dirty); ++i)
            world_.bodies[world_.dirty[i]].status.dirtyIndex = i;
        world_.heldBrakes.insert(contents_.heldBrakes.begin(), contents_.heldBrakes.end());
        world_.activeContacts.reserve(world_.contacts.span());
        for (const ContactId id : contents_.activeContacts) {
            if (!world_.contacts.contains(id)) return "an active contact has a bad index";
            world_.activeContacts.insert(id);
        }
        return nullptr;
    }

    // Without caches, a body whose type has just changed belongs in the tree that its contacts were made in.
    const char* placeProxies() {
        world_.bodies.forEach([&](BodyId id) {
            Body& body = world_.bodies[id];
            body.proxy.groups = groupsOf(world_, id);
            if (hasCaches_) return;
            const auto isFirstOf = [&](ContactId contact) { return world_.contacts[contact].a == id; };
            addProxy(world_, id, !body.isDynamic() && std::ranges::none_of(body.links.contacts, isFirstOf));
            if (body.status.destroyed) removeProxy(world_, body.proxy);
        });
        return nullptr;
    }

    const char* checkWorld() {
        for (const auto& [pair, values] : std::get<2>(world_.materials.storage())) {
            if (pair.first > pair.second) return "a pair of materials is out of order";
        }
        if (world_.clock.step > world_.clock.maxSeconds)
            return "the update's step is longer than its maximum";
        if (scene_.floor != BodyId::None && !world_.bodies[scene_.floor].shape->is<Floor>())
            return "the floor has another shape";
        return validate(world_, Checks::AllButPairs);
    }

    /// Each belongs to one car or vehicle, that of its parent.
    const char* checkTires() {
        std::map<BodyId, BodyId> unowned;
        world_.bodies.forEach([&](BodyId id) {
            if (world_.bodies[id].links.parent != BodyId::None) unowned[id] = world_.bodies[id].links.parent;
        });
        bool sound = true;
        const auto own = [&](BodyId chassis, BodyId tire) {
            const auto node = unowned.extract(tire);
            sound = sound && node && node.mapped() == chassis;
        };
        for (const auto& [chassis, car] : world_.cars) {
            for (const CarWheel& wheel : car.wheels) own(chassis, wheel.tire);
        }
        for (const auto& [handle, vehicle] : scene_.vehicles) {
            sound = sound && hasOwnHandle(vehicle.chassis) && vehicle.chassis != scene_.floor;
            for (const BodyId tire : vehicle.tires) own(vehicle.chassis, tire);
        }
        return sound && unowned.empty() ? nullptr : "a tire has not one car or vehicle";
    }

    [[nodiscard]] bool hasOwnHandle(BodyId id) const {
        return !world_.bodies[id].status.destroyed && world_.bodies[id].links.parent == BodyId::None;
    }

    const char* adoptHandles() {
        std::vector<Handles::Entry> entries;
        const auto add = [&](int handle, HandleKind kind, auto id) {
            entries.push_back({handle, kind, static_cast<std::uint32_t>(id)});
        };
        world_.bodies.forEach([&](BodyId id) {
            if (hasOwnHandle(id)) add(world_.bodies[id].handle, HandleKind::Body, id);
        });
        const std::size_t bodies = entries.size();
        world_.joints.forEach([&](JointId id) {
            if (world_.joints[id].handle != 0) add(world_.joints[id].handle, HandleKind::Joint, id);
        });
        for (const auto& [handle, vehicle] : scene_.vehicles) add(handle, HandleKind::Joint, JointId::None);
        scene_.jointCount = entries.size() - bodies;
        if (scene_.jointCount > limits::joints) return "it has more joints than the limit";
        for (const auto& [handle, ragdoll] : world_.ragdolls) add(handle, HandleKind::Ragdoll, 0);
        for (const auto& [handle, water] : world_.waters) add(handle, HandleKind::Water, 0);

        std::vector<int> listed = scene_.bodyList;
        if (scene_.floor != BodyId::None) listed.push_back(scene_.handleOf(scene_.floor));
        std::vector<int> living(bodies);
        std::ranges::transform(std::span(entries).first(bodies), living.begin(), &Handles::Entry::handle);
        std::ranges::sort(listed);
        std::ranges::sort(living);
        if (listed != living) return "the list of bodies does not match them";
        for (const auto& [handle, value] : contents_.data) {
            if (!std::ranges::binary_search(living, handle)) return "a data value has no body";
        }
        return scene_.handles.adopt(entries, contents_.handleSlots) ? nullptr : "two handles collide";
    }

    const char* finish() {
        for (std::uint32_t i = 0; i < scene_.bodyList.size(); ++i)
            scene_.handles[scene_.bodyList[i]].listIndex = i;
        for (const auto& [handle, value] : contents_.data) scene_.handles[handle].data = value;
        for (const WorldEvent& event : contents_.events) world_.events.add(event);
        scene_.era = contents_.oldGame ? Era::OldGame : Era::NewGame;
        scene_.entities.reserveFor(world_);
        scene_.entities.setWheelOffsets(contents_.wheelOffsets);
        std::map<const Shape*, std::shared_ptr<const Vessel>> vessels;
        world_.bodies.forEach([&](BodyId id) {
            Body& body = world_.bodies[id];
            if (hasOwnHandle(id)) scene_.entities.notePlaced(id);
            if (!body.immersion.isSurveyed || !body.shape->is<Compound>()) return;
            const auto [vessel, isNew] = vessels.try_emplace(body.shape.get());
            if (isNew) vessel->second = Vessel::of(*body.shape);
            body.immersion.vessel = vessel->second;
        });
        return nullptr;
    }

    Contents& contents_;
    Scene& scene_;
    World& world_;
    bool hasCaches_;
};

}  // namespace

Contents contentsOf(Scene& scene, const HandleCounter& counter) {
    const World& world = scene.world;
    Contents contents{.scene = scene,
                      .oldGame = scene.era == Era::OldGame,
                      .vacantBodies = world.bodies.vacantIds(),
                      .vacantJoints = world.joints.vacantIds(),
                      .vacantContacts = world.contacts.vacantIds(),
                      .heldBrakes = {world.heldBrakes.begin(), world.heldBrakes.end()},
                      .events = {world.events.unread().begin(), world.events.unread().end()},
                      .wheelOffsets = scene.entities.wheelOffsets(),
                      .nextHandle = counter.upcoming(),
                      .handleSlots = static_cast<std::uint32_t>(scene.handles.storage().size())};
    world.activeContacts.list(contents.activeContacts);
    std::erase_if(contents.wheelOffsets,
                  [&](const auto& entry) { return !scene.handles.has(entry.first.first, HandleKind::Body); });
    for (const Handles::Entry& entry : scene.handles.storage()) {
        if (entry.data != 0) contents.data[entry.handle] = entry.data;
    }
    return contents;
}

const char* assemble(Contents& contents, bool hasCaches) {
    return Assembler(contents, hasCaches).run();
}

}  // namespace nwphx::saving
