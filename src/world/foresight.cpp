#include "world/foresight.hpp"

#include "world/activity.hpp"

namespace nwphx {
namespace {

bool isFast(const Body& body) {
    if (body.flight.driven) return true;
    const SleepThreshold& threshold = body.rest.threshold;
    return body.isMoving() && (body.velocity.norm() > threshold.speed || body.omega.norm() > threshold.spin ||
                               !body.flight.jolt.isZero(0));
}

/// Notes the motion that an impact would give a body, so that the next round looks along it.
void jolt(World& world, BodyId id, const Vec3& motion, bool roused) {
    Body& body = world.bodies[id];
    if (!body.isMoving() || !body.flight.jolt.isZero(0)) return;
    if (!roused && motion.squaredNorm() < square(leastJolt * body.extent.size)) return;
    world.workspace.everJolted.push_back(id);
    world.workspace.jolted.push_back(id);
    body.flight.jolt = motion;
}

void foreseeImpact(World& world, const Contact& contact, const ContactPatch& patch) {
    const Body& a = world.bodies[contact.a];
    const Body& b = world.bodies[contact.b];
    const float closing = -patch.normal.dot(relativeMotion(a, b));
    const bool frozenA = a.activity == Activity::Frozen;
    const bool frozenB = b.activity == Activity::Frozen;

    const float gap = patch.leastSeparation();
    if (gap > std::max(closing, 0.0F) + a.flight.swing + b.flight.swing + contact.touch) return;

    if (frozenA && isFast(b)) rouse(world, contact.a);
    if (frozenB && isFast(a) && !b.isStatic()) rouse(world, contact.b);
    if (closing <= 0 || (!a.isMoving() && !b.isMoving())) return;
    const float mobility = a.mobility() + b.mobility();
    const Vec3 parting = patch.normal * ((1 + contact.surface.elasticity) * closing);
    jolt(world, contact.a, parting * (a.mobility() / mobility), frozenA);
    jolt(world, contact.b, parting * (-b.mobility() / mobility), frozenB);
}

}  // namespace

void foresee(World& world, const Contact& contact) {
    for (const BodyId body : {contact.a, contact.b}) {
        if (world.bodies[body].activity == Activity::Asleep) wake(world, body);
    }
    for (const ContactPatch& patch : contact.patches) foreseeImpact(world, contact, patch);
}

void wakeJoined(World& world, BodyId id) {
    for (const JointId joint : world.bodies[id].joints) {
        const BodyId other = world.joints[joint].other(id);
        if (other == BodyId::None || world.joints[joint].idle) continue;
        if (world.bodies[other].isMoving() || world.bodies[other].isStatic()) continue;
        isFast(world.bodies[id]) ? rouse(world, other) : wake(world, other);
    }
}

}  // namespace nwphx
