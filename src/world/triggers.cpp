#include "world/triggers.hpp"

#include <algorithm>

#include "world/surfaces.hpp"

namespace nwphx {
namespace {

using Visitor = Trigger::Visitor;

bool canVisit(const Body& body, const Body& zone) {
    return (!body.isStatic() || body.kinematic) && body.shape->isSolid() && !body.trigger &&
           body.carrier == BodyId::None && body.groups.meets(zone.groups);
}

void listVisitors(const World& world, const Body& zone, std::vector<Visitor>& visitors) {
    const auto meet = [&](std::uint32_t item) {
        const Body& body = world.bodies[static_cast<BodyId>(item)];
        if (canVisit(body, zone) && std::ranges::count(zone.ignored, static_cast<BodyId>(item)) == 0)
            visitors.push_back({static_cast<BodyId>(item), body.tag, body.pose, body.extent.reach});
    };
    const Aabb box = swept(zone.proxy.bounds, -zone.trail.shift);
    world.dynamicTree.query(box, meet);
    if (!world.kinematics.empty()) world.staticTree.query(box, meet);
    std::ranges::sort(visitors, {}, &Visitor::tag);
}

/// A body leaves a little farther out than it enters, so that one at rest on the border does not flicker.
bool isInside(World& world, const Body& body, const Body& zone, bool wasInside) {
    const float touch = PairScale(body, zone).touch();
    if (!grown(body.proxy.bounds, touch).intersects(zone.proxy.bounds)) return false;
    PatchWorkspace& workspace = world.workspace.patches.front();
    workspace.collider.collide({*body.shape, body.pose, *zone.shape, zone.pose, Vec3::Zero()}, touch, touch,
                               workspace.manifolds);
    return std::ranges::any_of(workspace.manifolds, [&](const Manifold& patch) {
        return gapOf(patch) < (wasInside ? 0.5F : -0.5F) * touch;
    });
}

bool hasPassedThrough(const Body& body, const Body& zone) {
    const Vec3 motion = body.trail.shift - zone.trail.shift;
    const PairScale scale(body, zone);
    return motion.norm() > scale.size &&
           Collider::sweep({*body.shape, body.pose, *zone.shape, zone.pose, -motion}, scale.touch());
}

void tellOfVisitor(World& world, EventKind kind, std::int32_t zone, const Visitor& visitor) {
    const WorldPose& pose =
        isAlive(world, visitor.body, visitor.tag) ? world.bodies[visitor.body].pose : visitor.pose;
    world.events.add(
        {.kind = kind, .first = zone, .second = visitor.tag, .position = pose.position.cast<float>()});
}

const Visitor* findVisitor(const std::vector<Visitor>& visitors, std::int32_t tag) {
    const auto found = std::ranges::lower_bound(visitors, tag, {}, &Visitor::tag);
    return found != visitors.end() && found->tag == tag ? &*found : nullptr;
}

void lookAtVisitors(World& world, const Trigger& trigger, std::vector<Visitor>& visitors) {
    const Body& zone = world.bodies[trigger.body];
    listVisitors(world, zone, visitors);
    for (Visitor& visitor : visitors) {
        const Visitor* former = findVisitor(trigger.visitors, visitor.tag);
        const bool wasInside = former != nullptr && former->inside;
        const bool unmoved = former != nullptr && former->pose == visitor.pose &&
                             former->reach == visitor.reach && trigger.pose == zone.pose;
        visitor.inside = unmoved ? wasInside : isInside(world, world.bodies[visitor.body], zone, wasInside);
        visitor.passed =
            !unmoved && !wasInside && !visitor.inside && hasPassedThrough(world.bodies[visitor.body], zone);
    }
}

/// Returns whether it is still a trigger.
bool reviewTrigger(World& world, std::int32_t tag, Trigger& trigger) {
    std::vector<Visitor>& visitors = world.workspace.visitors;
    visitors.clear();
    const bool lives = isAlive(world, trigger.body, tag) && world.bodies[trigger.body].trigger;
    if (lives && world.bodies[trigger.body].enabled) lookAtVisitors(world, trigger, visitors);

    world.events.reserve(trigger.visitors.size() + 2 * visitors.size());
    trigger.visitors.reserve(visitors.size());
    for (const Visitor& former : trigger.visitors) {
        const Visitor* visitor = findVisitor(visitors, former.tag);
        if (former.inside && (visitor == nullptr || !visitor->inside))
            tellOfVisitor(world, EventKind::TriggerLeft, tag, former);
    }
    for (const Visitor& visitor : visitors) {
        const Visitor* former = findVisitor(trigger.visitors, visitor.tag);
        const bool entered = visitor.inside && (former == nullptr || !former->inside);
        if (entered || visitor.passed) tellOfVisitor(world, EventKind::TriggerEntered, tag, visitor);
        if (visitor.passed) tellOfVisitor(world, EventKind::TriggerLeft, tag, visitor);
    }
    trigger.visitors = visitors;
    if (lives) trigger.pose = world.bodies[trigger.body].pose;
    return lives;
}

}  // namespace

void setTrigger(World& world, BodyId id, bool trigger) {
    Body& body = world.bodies[id];
    if (body.trigger == trigger) return;
    if (trigger) world.triggers[body.tag].body = id;
    body.trigger = trigger;
    reviewSurfaces(world, id);
}

void noteTriggerEvents(World& world) {
    for (auto next = world.triggers.begin(); next != world.triggers.end();) {
        next = reviewTrigger(world, next->first, next->second) ? std::next(next) : world.triggers.erase(next);
    }
}

void noteDepartures(World& world) {
    for (const BodyId id : world.placed) {
        Body& body = world.bodies[id];
        if (!body.enabled || body.carrier != BodyId::None) continue;
        const bool outside = body.activity == Activity::Outside;
        if (outside && !body.knownOutside) {
            world.events.add({.kind = EventKind::LeftWorld,
                              .first = body.tag,
                              .position = body.pose.position.cast<float>()});
        }
        body.knownOutside = outside;
    }
}

}  // namespace nwphx
