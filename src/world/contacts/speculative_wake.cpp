#include "world/contacts/speculative_wake.hpp"

#include "world/bodies/activity.hpp"
#include "world/bodies/journal.hpp"

namespace nwphx {
namespace {

bool isAboveSleepThreshold(const Body& body) {
    if (body.predicted.travels) return true;
    const SleepThreshold& threshold = body.settings.sleepThreshold;
    return body.isSimulated() &&
           (body.state.velocity.norm() > threshold.speed || body.state.omega.norm() > threshold.spin ||
            !body.predicted.impactTranslation.isZero(0));
}

/// `deflect(id, translation, wasForced)` takes what a central impact along the normal would do to each body.
template <class Deflect>
void predictImpactAt(World& world, const Contact& contact, const PersistentManifold& manifold,
                     const Deflect& deflect) {
    const Body& a = world.bodies[contact.a];
    const Body& b = world.bodies[contact.b];
    const float closing = -manifold.normal.dot(relativeTranslation(a, b));
    const bool forcedA = a.status.activity == Activity::ForcedSleep;
    const bool forcedB = b.status.activity == Activity::ForcedSleep;
    if (manifold.minSeparation() > std::max(closing, 0.0F) + a.predicted.angularMargin +
                                       b.predicted.angularMargin + contact.touchDistance)
        return;

    if (forcedA && isAboveSleepThreshold(b)) forceAwake(world, contact.a);
    if (forcedB && isAboveSleepThreshold(a) && b.isDynamic()) forceAwake(world, contact.b);
    if (closing <= 0 || (!a.isSimulated() && !b.isSimulated())) return;
    const float inverseMass = a.contactInverseMass() + b.contactInverseMass();
    const Vec3 parting = manifold.normal * ((1 + contact.surface.restitution) * closing);
    deflect(contact.a, parting * (a.contactInverseMass() / inverseMass), forcedA);
    deflect(contact.b, parting * (-b.contactInverseMass() / inverseMass), forcedB);
}

}  // namespace

void predictImpact(World& world, const Contact& contact, Journal& journal, std::vector<BodyId>& deflected) {
    for (const BodyId body : {contact.a, contact.b}) {
        if (world.bodies[body].status.activity == Activity::Asleep) wake(world, body);
    }
    const auto deflect = [&](BodyId id, const Vec3& translation, bool wasForced) {
        Body& body = world.bodies[id];
        if (!body.isSimulated() || !body.predicted.impactTranslation.isZero(0)) return;
        if (!wasForced && translation.squaredNorm() < square(tuning::minImpactTranslation * body.extent.size))
            return;
        journal.record(world, id);
        deflected.push_back(id);
        body.predicted.impactTranslation = translation;
    };
    for (const PersistentManifold& manifold : contact.manifolds)
        predictImpactAt(world, contact, manifold, deflect);
}

void wakeJoined(World& world, BodyId id) {
    for (const JointId joint : world.bodies[id].links.joints) {
        const BodyId other = world.joints[joint].other(id);
        if (other == BodyId::None || world.joints[joint].idle) continue;
        if (world.bodies[other].isSimulated() || !world.bodies[other].isDynamic()) continue;
        isAboveSleepThreshold(world.bodies[id]) ? forceAwake(world, other) : wake(world, other);
    }
}

}  // namespace nwphx
