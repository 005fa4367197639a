#include "world/triggers/triggers.hpp"

#include <algorithm>

#include "world/bodies/invalidate.hpp"

namespace nwphx {
namespace {

using Overlap = Trigger::Overlap;

Handle handleOfOverlap(const Overlap& overlap) {
    return overlap.body.handle;
}

/// The chord of its last rotation at that distance from its centre.
float arcOf(const Body& body, float radius) {
    return body.extent.eccentricity > 0 ? 2 * body.history.deltaPose.rotation.vec().norm() * radius : 0;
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
    const DeltaPose& delta = sensor.history.deltaPose;
    const Aabb box =
        swept(grown(sensor.proxy.bounds, arcOf(sensor, sensor.extent.outerRadius)), -delta.position);
    world.dynamicTree.query(box, meet);
    if (!world.kinematics.empty()) world.staticTree.query(box, meet);
    std::ranges::sort(overlaps, {}, handleOfOverlap);
}

/// A body's last step, retraced: it rotated steadily, and its centre went straight, or by way of one rebound.
class Path {
public:
    Path(const Body& body, float seconds)
        : body_(body), rotation_(rotationVectorBetween(Quat::Identity(), body.history.deltaPose.rotation)) {
        const Vec3 centre = body.state.pose.rotation * body.mass.centre;
        translation_ =
            body.history.deltaPose.position + centre - body.history.deltaPose.rotation.conjugate() * centre;
        if (!body.isDynamic()) return;

        // translation = before * t + after * (1 - t), solved for t by least squares.
        const Vec3 before = body.predicted.translation;
        const Vec3 after = body.state.velocity * seconds;
        if ((before - after).norm() <= body.extent.size) return;
        reboundTime = std::clamp((translation_ - after).dot(before - after) / (before - after).squaredNorm(),
                                 0.0F, 1.0F);
        detour_ = (before - translation_) * reboundTime;
    }

    /// `time` is a share of the step.
    [[nodiscard]] WorldPose poseAt(float time) const {
        const float nearness = time < reboundTime ? time / reboundTime
                               : time < 1         ? (1 - time) / (1 - reboundTime)
                                                  : 0;
        const Quat rotation = rotationBy(rotation_ * (time - 1)) * body_.state.pose.rotation;
        const Vec3 offset = translation_ * (time - 1) + detour_ * nearness - rotation * body_.mass.centre;
        return {body_.centre() + offset.cast<double>(), rotation};
    }

    float reboundTime = 0;

private:
    const Body& body_;
    Vec3 rotation_;
    Vec3 translation_;
    Vec3 detour_ = Vec3::Zero();  ///< of the rebound from the straight line
};

/// Sweeps the body along its path as the sensor saw it, in legs that are short enough to be straight.
bool hasPassedThrough(const Body& body, const Body& sensor, float seconds) {
    const Path ofBody(body, seconds);
    const Path ofSensor(sensor, seconds);
    const PairScale scale(body, sensor);
    const float arcs = arcOf(body, body.extent.outerRadius) + arcOf(sensor, sensor.extent.outerRadius);
    const auto legs = static_cast<int>(
        std::min(1 + arcs / (body.extent.size + sensor.extent.size), float{tuning::maxSlices}));

    const auto meets = [&](float from, float to) {
        const WorldPose start = ofBody.poseAt(from);
        const WorldPose frame = ofSensor.poseAt(from);
        const Vec3 end = ofSensor.poseAt(to).toLocal(ofBody.poseAt(to) * body.mass.centre).cast<float>();
        const Vec3 translation = (frame * end - start * body.mass.centre).cast<float>();
        if (legs == 1 && translation.norm() <= scale.size) return false;
        return Collider::timeOfImpact({*body.shape, start, *sensor.shape, frame, translation},
                                      scale.touchDistance())
            .has_value();
    };
    for (int leg = 0; leg < legs; ++leg) {
        const float from = static_cast<float>(leg) / static_cast<float>(legs);
        const float to = static_cast<float>(leg + 1) / static_cast<float>(legs);
        const float rebound = std::clamp(ofBody.reboundTime, from, to);
        if ((rebound > from && meets(from, rebound)) || (to > rebound && meets(rebound, to))) return true;
    }
    return false;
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
        overlap.passed =
            !unmoved && !wasInside && !overlap.inside && hasPassedThrough(body, sensor, seconds_);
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
