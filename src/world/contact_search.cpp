// The search goes in rounds. A body that one round wakes, or expects to be hit hard, has its turn in the
// next.
#include "world/contact_search.hpp"

#include "world/activity.hpp"
#include "world/flight.hpp"
#include "world/pairs.hpp"
#include "world/patches.hpp"

namespace nwphx {
namespace {

/// A jolt shorter than this, over the body's size, is left for the next step to find.
constexpr float leastJolt = 0.2F;

bool isFast(const Body& body) {
    const SleepThreshold& threshold = body.rest.threshold;
    return body.isMoving() && (body.velocity.norm() > threshold.speed || body.omega.norm() > threshold.spin ||
                               !body.flight.jolt.isZero(0));
}

void wakeJoined(World& world, BodyId id) {
    for (const JointId joint : world.bodies[id].joints) {
        const BodyId other = world.joints[joint].other(id);
        if (other == BodyId::None || world.bodies[other].isMoving() || world.bodies[other].isStatic())
            continue;
        isFast(world.bodies[id]) ? rouse(world, other) : wake(world, other);
    }
}

/// Adds the bodies that are awake from `first` on to the pending ones.
void planAwakeBodies(World& world, std::size_t first, float seconds) {
    for (std::size_t i = first; i < world.awake.size(); ++i) {
        const BodyId id = world.awake[i];
        const Vec3 jolt = world.bodies[id].flight.jolt;
        planFlight(world, world.bodies[id], seconds);
        world.bodies[id].flight.jolt = jolt;
        wakeJoined(world, id);
        world.workspace.pending.push_back(id);
    }
}

void listContacts(World& world, BodyId id, std::uint64_t firstRound) {
    const Body& body = world.bodies[id];
    const bool jolted = !body.flight.jolt.isZero(0);
    for (std::size_t i = body.contacts.size(); i-- > 0;) {
        const ContactId contactId = body.contacts[i];
        Contact& contact = world.contacts[contactId];
        if (contact.round == world.round) continue;
        if (contact.round >= firstRound && !(jolted && contact.patches.empty())) continue;
        if (!body.proxy.fat.intersects(world.bodies[contact.other(id)].proxy.fat)) {
            destroyContact(world, contactId);
            continue;
        }
        contact.round = world.round;
        world.workspace.updating.push_back(contactId);
    }
}

/// Notes the motion that an impact would give a body, so that the next round looks along it.
void jolt(World& world, BodyId id, const Vec3& motion, bool roused) {
    Body& body = world.bodies[id];
    if (!body.isMoving() || !body.flight.jolt.isZero(0)) return;
    if (!roused && motion.squaredNorm() < square(leastJolt * body.extent.size)) return;
    body.flight.jolt = motion;
    world.workspace.jolted.push_back(id);
}

void foreseeImpact(World& world, const Contact& contact, const ContactPatch& patch) {
    const Body& a = world.bodies[contact.a];
    const Body& b = world.bodies[contact.b];
    const float closing =
        patch.normal.dot((b.flight.motion + b.flight.jolt) - (a.flight.motion + a.flight.jolt));
    const bool frozenA = a.activity == Activity::Frozen;
    const bool frozenB = b.activity == Activity::Frozen;
    if (!frozenA && !frozenB && closing < 0.25F * leastJolt * Tolerances(a, b).size) return;
    const float gap = patch.leastSeparation();
    if (gap > std::max(closing, 0.0F) + a.flight.swing + b.flight.swing + contact.touch) return;

    if (frozenA && isFast(b)) rouse(world, contact.a);
    if (frozenB && isFast(a) && !b.isStatic()) rouse(world, contact.b);
    if (closing <= 0 || (!a.isMoving() && !b.isMoving())) return;
    const float inverseA = a.isMoving() ? a.inverseMass() : 0;
    const float inverseB = b.isMoving() ? b.inverseMass() : 0;
    const Vec3 parting = patch.normal * ((1 + contact.surface.elasticity) * closing);
    jolt(world, contact.a, parting * (inverseA / (inverseA + inverseB)), frozenA);
    jolt(world, contact.b, parting * (-inverseB / (inverseA + inverseB)), frozenB);
}

void react(World& world, ContactId id) {
    const Contact& contact = world.contacts[id];
    if (contact.patches.empty()) return;
    world.workspace.touching.push_back(id);
    for (const BodyId body : {contact.a, contact.b}) {
        if (world.bodies[body].activity == Activity::Asleep) wake(world, body);
    }
    for (const ContactPatch& patch : contact.patches) foreseeImpact(world, contact, patch);
}

void searchRound(World& world, std::uint64_t firstRound, float seconds) {
    Workspace& workspace = world.workspace;
    ++world.round;
    for (const BodyId id : workspace.pending) coverBox(world, world.bodies[id], flightBox(world.bodies[id]));
    for (const BodyId id : workspace.pending) findPairs(world, id);
    workspace.updating.clear();
    for (const BodyId id : workspace.pending) listContacts(world, id, firstRound);
    for (const ContactId id : workspace.updating)
        updatePatches(world, world.contacts[id], seconds, workspace.patches);
    workspace.jolted.clear();
    for (const ContactId id : workspace.updating) react(world, id);
}

}  // namespace

void findContacts(World& world, float seconds) {
    Workspace& workspace = world.workspace;
    workspace.touching.clear();
    workspace.pending = world.placed;
    for (const BodyId id : world.awake) world.bodies[id].flight.jolt.setZero();

    const std::uint64_t firstRound = world.round + 1;
    for (std::size_t planned = 0; planned < world.awake.size() || !workspace.pending.empty();) {
        planAwakeBodies(world, planned, seconds);
        planned = world.awake.size();
        searchRound(world, firstRound, seconds);
        workspace.pending = workspace.jolted;
    }
    std::erase_if(workspace.touching, [&](ContactId id) {
        return !world.bodies[world.contacts[id].a].isMoving() &&
               !world.bodies[world.contacts[id].b].isMoving();
    });
}

}  // namespace nwphx
