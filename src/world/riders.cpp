#include "world/riders.hpp"

#include <algorithm>

#include "world/surfaces.hpp"

namespace nwphx {
namespace {

constexpr float secondsToGrip = 0.5F;
/// In units a second. A load that slides faster has no grip.
constexpr float ridingSlip = 0.3F;

bool bearsLoad(const Contact& contact) {
    return std::ranges::any_of(contact.patches, [](const ContactPatch& patch) { return patch.force() > 0; });
}

/// The friction with which A rests on top of B, if it does.
std::optional<float> ridingFriction(const World& world, const Contact& contact, const Vec3& up) {
    const Body& rider = world.bodies[contact.a];
    const bool takenAway = (rider.centre() - contact.origin).norm() >
                           rider.extent.reach + rider.velocity.norm() * contact.seconds;
    if (!rider.isMoving() || takenAway) return std::nullopt;
    for (const ContactPatch& patch : contact.patches) {
        if (patch.force() == 0 || patch.normal.dot(up) < 0.5F || patch.approach.linear.norm() > ridingSlip)
            continue;
        return rider.character ? 2 : surfaceAt(world, contact, patch).friction.holding;
    }
    return std::nullopt;
}

/// Lists in `Workspace::riders` the bodies that bear on `first` or are joined to it, however indirectly.
/// False if anything else than the platform holds them.
bool gatherRiders(World& world, BodyId platform, BodyId first) {
    Workspace& workspace = world.workspace;
    bool free = true;
    const auto meet = [&](BodyId id) {
        if (id == BodyId::None || !world.bodies[id].isMoving()) {
            free = free && id == platform;
        } else if (!workspace.metRiders.contains(id)) {
            workspace.metRiders.insert(id);
            workspace.riders.push_back(id);
        }
    };
    workspace.riders.clear();
    meet(first);
    // By index: the list grows.
    for (std::size_t i = 0; i < workspace.riders.size(); ++i) {  // NOLINT(modernize-loop-convert)
        const BodyId id = workspace.riders[i];
        for (const ContactId contact : world.bodies[id].contacts) {
            if (bearsLoad(world.contacts[contact])) meet(world.contacts[contact].other(id));
        }
        for (const JointId joint : world.bodies[id].joints) {
            const JointLink& link = world.joints[joint];
            if (!link.idle && link.other(id) != BodyId::None) meet(link.other(id));
        }
    }
    return free;
}

float shareWithin(float most, float size) {
    return size > most ? most / size : 1;
}

}  // namespace

void joltRiders(World& world, BodyId platform, const Twist& jolt) {
    const float gravity = world.gravity.norm();
    if (jolt.isZero() || !(gravity > 0)) return;
    const Vec3 up = -world.gravity / gravity;
    const Body& base = world.bodies[platform];
    const auto joltAt = [&](const Body& body) {
        return jolt.at((body.centre() - base.centre()).cast<float>());
    };
    world.workspace.metRiders.reserve(world.bodies.span());
    world.workspace.metRiders.clear();

    for (const ContactId id : base.contacts) {
        const Contact& contact = world.contacts[id];
        const std::optional<float> friction = ridingFriction(world, contact, up);
        if (!friction || !gatherRiders(world, platform, contact.a)) continue;
        const Vec3 felt = joltAt(world.bodies[contact.a]);
        const float upright = shareWithin(gravity * secondsToGrip, std::abs(felt.dot(up)));
        const float level =
            *friction > 0 ? shareWithin(*friction * gravity * secondsToGrip, felt.cross(up).norm()) : 0;
        for (const BodyId each : world.workspace.riders) {
            Body& rider = world.bodies[each];
            world.workspace.unjolted.emplace_back(each, Twist{rider.velocity, rider.omega});
            const Vec3 gain = joltAt(rider);
            rider.velocity = clampedLength(
                rider.velocity + gain * level + up * (gain.dot(up) * (upright - level)), greatestSpeed);
            rider.omega = clampedLength(rider.omega + jolt.angular * level, greatestSpin);
        }
    }
}

void undoJolts(World& world) noexcept {
    for (auto& unjolted = world.workspace.unjolted; !unjolted.empty(); unjolted.pop_back()) {
        const auto& [id, velocity] = unjolted.back();
        world.bodies[id].velocity = velocity.linear;
        world.bodies[id].omega = velocity.angular;
    }
}

}  // namespace nwphx
