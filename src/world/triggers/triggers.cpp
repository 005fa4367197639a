#include "world/triggers/triggers.hpp"

#include <algorithm>

#include "world/bodies/invalidate.hpp"

namespace nwphx {
namespace {

using Overlap = Trigger::Overlap;

Handle handleOfOverlap(const Overlap& overlap) {
    return overlap.body.handle;
}

bool isSensed(const Body& body, const Body& sensor) {
    return body.status.type != MotionType::Static && body.shape->isSolid() && !body.settings.trigger &&
           body.links.parent == BodyId::None && body.settings.groups.meets(sensor.settings.groups);
}

void listCandidates(const World& world, const Body& sensor, std::vector<Overlap>& overlaps) {
    const auto meet = [&](std::uint32_t item) {
        const auto id = static_cast<BodyId>(item);
        const Body& body = world.bodies[id];
        if (isSensed(body, sensor) && std::ranges::count(sensor.links.ignored, id) == 0)
            overlaps.push_back({{id, body.handle}, body.state.pose, body.extent.outerRadius});
    };
    const Aabb box = swept(sensor.proxy.bounds, -sensor.history.deltaPose.position);
    world.dynamicTree.query(box, meet);
    if (!world.kinematics.empty()) world.staticTree.query(box, meet);
    std::ranges::sort(overlaps, {}, handleOfOverlap);
}

/// Sweeps it back along its last step.
bool hasPassedThrough(const Body& body, const Body& sensor) {
    const Vec3 translation = body.history.deltaPose.position - sensor.history.deltaPose.position;
    const PairScale scale(body, sensor);
    return translation.norm() > scale.size &&
           Collider::timeOfImpact(
               {*body.shape, body.state.pose, *sensor.shape, sensor.state.pose, -translation},
               scale.touchDistance());
}

void addOverlapEvent(World& world, EventKind kind, Handle sensor, const Overlap& overlap) {
    const WorldPose& pose =
        isAlive(world, overlap.body) ? world.bodies[overlap.body.id].state.pose : overlap.pose;
    world.events.add({.kind = kind,
                      .first = sensor,
                      .second = overlap.body.handle,
                      .position = pose.position.cast<float>()});
}

const Overlap* findOverlap(const std::vector<Overlap>& overlaps, Handle handle) {
    const auto found = std::ranges::lower_bound(overlaps, handle, {}, handleOfOverlap);
    return found != overlaps.end() && found->body.handle == handle ? &*found : nullptr;
}

}  // namespace

void setTrigger(World& world, BodyId id, bool trigger) {
    Body& body = world.bodies[id];
    if (body.settings.trigger == trigger) return;
    assert(body.shape->isSolid());
    if (trigger) world.triggers[body.handle].body = id;
    body.settings.trigger = trigger;
    invalidate(world, id, Change::Filter);
}

void TriggerFeature::observe(World& world) {
    for (auto next = world.triggers.begin(); next != world.triggers.end();)
        next = refresh(world, next->first, next->second) ? std::next(next) : world.triggers.erase(next);
}

/// Returns whether it is still a trigger.
bool TriggerFeature::refresh(World& world, Handle handle, Trigger& trigger) {
    overlaps_.clear();
    const bool lives = isAlive(world, {trigger.body, handle}) && world.bodies[trigger.body].settings.trigger;
    if (lives && world.bodies[trigger.body].status.enabled) findOverlaps(world, trigger);

    world.events.reserve(trigger.overlaps.size() + 2 * overlaps_.size());
    trigger.overlaps.reserve(overlaps_.size());
    for (const Overlap& former : trigger.overlaps) {
        const Overlap* overlap = findOverlap(overlaps_, former.body.handle);
        if (former.inside && (overlap == nullptr || !overlap->inside))
            addOverlapEvent(world, EventKind::TriggerLeft, handle, former);
    }
    for (const Overlap& overlap : overlaps_) {
        const Overlap* former = findOverlap(trigger.overlaps, overlap.body.handle);
        const bool entered = overlap.inside && (former == nullptr || !former->inside);
        if (entered || overlap.passed) addOverlapEvent(world, EventKind::TriggerEntered, handle, overlap);
        if (overlap.passed) addOverlapEvent(world, EventKind::TriggerLeft, handle, overlap);
    }
    trigger.overlaps = overlaps_;
    if (lives) trigger.pose = world.bodies[trigger.body].state.pose;
    return lives;
}

void TriggerFeature::findOverlaps(const World& world, const Trigger& trigger) {
    const Body& sensor = world.bodies[trigger.body];
    listCandidates(world, sensor, overlaps_);
    for (Overlap& overlap : overlaps_) {
        const Body& body = world.bodies[overlap.body.id];
        const Overlap* former = findOverlap(trigger.overlaps, overlap.body.handle);
        const bool wasInside = former != nullptr && former->inside;
        const bool unmoved = former != nullptr && former->pose == overlap.pose &&
                             former->outerRadius == overlap.outerRadius && trigger.pose == sensor.state.pose;
        overlap.inside = unmoved ? wasInside : isInside(body, sensor, wasInside);
        overlap.passed = !unmoved && !wasInside && !overlap.inside && hasPassedThrough(body, sensor);
    }
}

/// With hysteresis, so that a body at rest on the border does not flicker.
bool TriggerFeature::isInside(const Body& body, const Body& sensor, bool wasInside) {
    const float distance = PairScale(body, sensor).touchDistance();
    if (!grown(body.proxy.bounds, distance).intersects(sensor.proxy.bounds)) return false;
    collider_.collide({*body.shape, body.state.pose, *sensor.shape, sensor.state.pose, Vec3::Zero()},
                      distance, distance, manifolds_);
    const float border = (wasInside ? tuning::triggerHysteresis : -tuning::triggerHysteresis) * distance;
    return std::ranges::any_of(manifolds_,
                               [&](const Manifold& manifold) { return minSeparationOf(manifold) < border; });
}

void addDepartureEvents(World& world) {
    for (const BodyId id : world.dirty) {
        Body& body = world.bodies[id];
        if (!body.status.enabled || body.links.parent != BodyId::None) continue;
        const bool outside = body.status.activity == Activity::Outside;
        if (outside && !body.history.knownOutside)
            world.events.add({.kind = EventKind::LeftWorld,
                              .first = body.handle,
                              .position = body.state.pose.position.cast<float>()});
        body.history.knownOutside = outside;
    }
}

}  // namespace nwphx
