#include "world/bodies/activity.hpp"

namespace nwphx {
namespace {

void leaveSleepingIsland(World& world, SleepTimer& sleep) {
    world.bodies[sleep.next].history.sleep.previous = sleep.previous;
    world.bodies[sleep.previous].history.sleep.next = sleep.next;
    sleep.next = sleep.previous = BodyId::None;
}

/// A dense set of bodies, in which each knows its place by the member `index`.
void enlist(World& world, std::vector<BodyId>& list, int BodyStatus::*index, BodyId id) {
    if (world.bodies[id].status.*index >= 0) return;
    assert(list.size() < list.capacity());
    world.bodies[id].status.*index = static_cast<int>(list.size());
    list.push_back(id);
}

void delist(World& world, std::vector<BodyId>& list, int BodyStatus::*index, BodyId id) {
    const int place = world.bodies[id].status.*index;
    if (place < 0) return;
    assert(list[place] == id);
    world.bodies[list.back()].status.*index = place;
    list[place] = list.back();
    list.pop_back();
    world.bodies[id].status.*index = -1;
}

}  // namespace

void setActivity(World& world, BodyId id, Activity activity) {
    Body& body = world.bodies[id];
    if (body.history.sleep.next != BodyId::None) leaveSleepingIsland(world, body.history.sleep);
    body.status.activity = activity;
    body.history.sleep.restart();

    if (activity == Activity::Awake && body.isDynamic()) {
        enlist(world, world.awake, &BodyStatus::awakeIndex, id);
    } else {
        delist(world, world.awake, &BodyStatus::awakeIndex, id);
        if (body.proxy.incomplete) markDirty(world, id);
        body.status.contactsActive = false;
        body.predicted = {};
        body.forces = {};
        body.history.deltaPose = {};
    }
}

void setFamilyActivity(World& world, BodyId id, Activity activity) {
    forFamily(world, id, [&](BodyId each) { setActivity(world, each, activity); });
}

void wake(World& world, BodyId id) {
    if (id == BodyId::None) return;
    Body& body = world.bodies[id];
    body.history.sleep.restart();
    body.history.sleep.wander = {};
    body.history.surplusEnergy = body.history.undisturbedSeconds = 0;
    while (body.status.activity == Activity::Asleep)
        setActivity(world, body.history.sleep.previous, Activity::Awake);
}

void forceAwake(World& world, BodyId id) {
    if (id != BodyId::None && world.bodies[id].status.activity == Activity::ForcedSleep)
        setFamilyActivity(world, rootOf(world, id), Activity::Awake);
    wake(world, id);
}

void fallAsleep(World& world, std::span<const BodyId> island) {
    assert(!island.empty());
    for (const BodyId id : island) {
        assert(world.bodies[id].isSimulated());
        setActivity(world, id, Activity::Asleep);
    }
    BodyId previous = island.back();
    for (const BodyId id : island) {
        Body& body = world.bodies[id];
        body.state.velocity = body.state.omega = Vec3::Zero();
        body.history.sleep.previous = previous;
        world.bodies[previous].history.sleep.next = id;
        previous = id;
    }
}

void markDirty(World& world, BodyId id) {
    enlist(world, world.dirty, &BodyStatus::dirtyIndex, id);
}

void unmarkDirty(World& world, BodyId id) {
    delist(world, world.dirty, &BodyStatus::dirtyIndex, id);
}

}  // namespace nwphx
