#include "world/activity.hpp"

#include "world/surfaces.hpp"

namespace nwphx {
namespace {

void restartRest(Rest& rest) {
    rest.steps = 0;
    rest.settled = false;
}

void leaveRing(World& world, Rest& rest) {
    world.bodies[rest.next].rest.previous = rest.previous;
    world.bodies[rest.previous].rest.next = rest.next;
    rest.next = rest.previous = BodyId::None;
}

/// A list of bodies, in which each knows its place by the member `index`.
void enlist(World& world, std::vector<BodyId>& list, int Body::*index, BodyId id) {
    if (world.bodies[id].*index >= 0) return;
    world.bodies[id].*index = static_cast<int>(list.size());
    list.push_back(id);
}

void delist(World& world, std::vector<BodyId>& list, int Body::*index, BodyId id) {
    const int place = world.bodies[id].*index;
    if (place < 0) return;
    world.bodies[list.back()].*index = place;
    list[place] = list.back();
    list.pop_back();
    world.bodies[id].*index = -1;
}

}  // namespace

void setActivity(World& world, BodyId id, Activity activity) {
    Body& body = world.bodies[id];
    if (body.rest.next != BodyId::None) leaveRing(world, body.rest);
    body.activity = activity;
    restartRest(body.rest);

    if (activity == Activity::Awake && !body.isStatic()) {
        enlist(world, world.awake, &Body::awakeIndex, id);
    } else {
        delist(world, world.awake, &Body::awakeIndex, id);
        body.watched = false;
        body.flight = {};
        body.load = body.heldLoad = {};
        body.trail = {};
    }
}

void setFamilyActivity(World& world, BodyId id, Activity activity) {
    setActivity(world, id, activity);
    for (const BodyId part : world.bodies[id].carried) setActivity(world, part, activity);
}

void wake(World& world, BodyId id) {
    if (id == BodyId::None) return;
    Body& body = world.bodies[id];
    restartRest(body.rest);
    while (body.activity == Activity::Asleep) setActivity(world, body.rest.previous, Activity::Awake);
}

void rouse(World& world, BodyId id) {
    if (id != BodyId::None && world.bodies[id].activity == Activity::Frozen) {
        setFamilyActivity(world, principalOf(world, id), Activity::Awake);
    }
    wake(world, id);
}

void wakeNeighbours(World& world, BodyId id) {
    for (const ContactId contact : world.bodies[id].contacts) {
        if (!world.contacts[contact].patches.empty()) wake(world, world.contacts[contact].other(id));
    }
    for (const JointId joint : world.bodies[id].joints) wake(world, world.joints[joint].other(id));
}

void fallAsleep(World& world, std::span<const BodyId> island) {
    for (const BodyId id : island) setActivity(world, id, Activity::Asleep);
    BodyId previous = island.back();
    for (const BodyId id : island) {
        Body& body = world.bodies[id];
        body.velocity = body.omega = Vec3::Zero();
        body.rest.previous = previous;
        world.bodies[previous].rest.next = id;
        previous = id;
    }
}

void checkWorldBox(World& world, BodyId id) {
    const Body& body = world.bodies[id];
    if (body.destroyed || !body.enabled || body.activity == Activity::Frozen) return;
    const bool outside = !body.isStatic() && !world.box.intersects(body.proxy.bounds);
    if (outside == (body.activity == Activity::Outside)) return;
    setActivity(world, id, outside ? Activity::Outside : Activity::Awake);
    markPlaced(world, id);
    reviewSurfaces(world, id);
}

void markPlaced(World& world, BodyId id) {
    enlist(world, world.placed, &Body::placedIndex, id);
}

void unmarkPlaced(World& world, BodyId id) {
    delist(world, world.placed, &Body::placedIndex, id);
}

}  // namespace nwphx
