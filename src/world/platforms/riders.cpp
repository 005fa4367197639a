#include "world/platforms/riders.hpp"

#include <algorithm>

#include "world/bodies/surfaces.hpp"

namespace nwphx {
namespace {

bool bearsLoad(const Contact& contact) {
    return std::ranges::any_of(contact.manifolds,
                               [](const PersistentManifold& manifold) { return manifold.force() > 0; });
}

/// The static friction with which A rests on top of B, if it does.
std::optional<float> ridingFriction(const World& world, const Contact& contact, const Vec3& up) {
    const Body& rider = world.bodies[contact.a];
    const bool takenAway = (rider.centre() - contact.origin).norm() >
                           rider.extent.outerRadius + rider.state.velocity.norm() * contact.seconds;
    if (!rider.isSimulated() || takenAway) return std::nullopt;
    for (const PersistentManifold& manifold : contact.manifolds) {
        if (manifold.force() == 0 || manifold.normal.dot(up) < tuning::groundCosine ||
            manifold.relativeVelocity.linear.norm() > tuning::staticFrictionSpeed)
            continue;
        return rider.isCharacter() ? tuning::characterRidingFriction
                                   : surfaceAt(world, contact, manifold).friction.staticCoefficient;
    }
    return std::nullopt;
}

float shareWithin(float max, float size) {
    return size > max ? max / size : 1;
}

}  // namespace

/// Breadth first: lists the bodies that bear on `first` or are joined to it. False if anything else than the
/// platform holds them.
bool Riders::gather(const World& world, BodyId platform, BodyId first) {
    bool free = true;
    const auto meet = [&](BodyId id) {
        if (id == BodyId::None || !world.bodies[id].isSimulated()) {
            free = free && id == platform;
        } else if (!visited_.contains(id)) {
            visited_.insert(id);
            riders_.push_back(id);
        }
    };
    riders_.clear();
    meet(first);
    // By index: the list grows.
    for (std::size_t i = 0; i < riders_.size(); ++i) {  // NOLINT(modernize-loop-convert)
        const BodyId id = riders_[i];
        const BodyLinks& links = world.bodies[id].links;
        for (std::size_t k = 0; k < links.contacts.size(); ++k) {
            if (!visited_.contains(links.neighbours[k]) && bearsLoad(world.contacts[links.contacts[k]]))
                meet(links.neighbours[k]);
        }
        for (const JointId joint : links.joints) {
            const JointLink& link = world.joints[joint];
            if (!link.idle && link.other(id) != BodyId::None) meet(link.other(id));
        }
    }
    return free;
}

void Riders::carry(World& world, BodyId platform, const Twist& deltaVelocity, Journal& journal) {
    const float gravity = world.gravity.norm();
    if (deltaVelocity.isZero() || !(gravity > 0)) return;
    const Vec3 up = -world.gravity / gravity;
    const Body& base = world.bodies[platform];
    const auto changeAt = [&](const Body& body) {
        return deltaVelocity.at((body.centre() - base.centre()).cast<float>());
    };
    visited_.reserve(world.bodies.span());
    visited_.clear();

    for (const ContactId id : base.links.contacts) {
        const Contact& contact = world.contacts[id];
        const std::optional<float> friction = ridingFriction(world, contact, up);
        const Vec3 felt = changeAt(world.bodies[contact.a]);
        if (!friction || felt.norm() < tuning::minRiderJolt * gravity || !gather(world, platform, contact.a))
            continue;
        const float upright = shareWithin(gravity * tuning::riderCatchUpSeconds, std::abs(felt.dot(up)));
        const float level = *friction > 0 ? shareWithin(*friction * gravity * tuning::riderCatchUpSeconds,
                                                        felt.cross(up).norm())
                                          : 0;
        for (const BodyId each : riders_) {
            journal.record(world, each);
            BodyState& rider = world.bodies[each].state;
            const Vec3 change = changeAt(world.bodies[each]);
            rider.velocity =
                clampedLength(rider.velocity + change * level + up * (change.dot(up) * (upright - level)),
                              tuning::maxSpeed);
            rider.omega = clampedLength(rider.omega + deltaVelocity.angular * level, tuning::maxSpin);
        }
    }
}

}  // namespace nwphx
