#include "world/debug/debug_lines.hpp"

#include "world/debug/debug_shapes.hpp"

namespace nwphx {
namespace {

bool isDrawn(const World& world, BodyId id) {
    return id == BodyId::None || (world.bodies[id].status.enabled && !world.bodies[id].status.destroyed);
}

/// The nearest come first.
std::vector<BodyId> bodiesInView(const World& world, const DebugDraw& draw) {
    std::vector<std::pair<double, BodyId>> found;
    const auto take = [&](std::uint32_t item) {
        const auto id = static_cast<BodyId>(item);
        if (isDrawn(world, id))
            found.emplace_back(
                world.bodies[id].proxy.bounds.cast<double>().squaredExteriorDistance(draw.centre), id);
    };
    world.staticTree.query(draw.boxIn({}), take);
    world.dynamicTree.query(draw.boxIn({}), take);
    std::sort(found.begin(), found.end());
    std::vector<BodyId> bodies;
    bodies.reserve(found.size());
    for (const auto& [distance, id] : found) bodies.push_back(id);
    return bodies;
}

void drawContact(const World& world, const Contact& contact, DebugDraw& draw) {
    const Body& a = world.bodies[contact.a];
    const Body& b = world.bodies[contact.b];
    if (a.settings.trigger || b.settings.trigger) return;
    const float length = PairScale(a, b).size / 2;
    for (const PersistentManifold& manifold : contact.manifolds) {
        for (const ContactPoint& point : manifold.points) {
            if (!contact.touchesAt(point)) continue;
            const Vec3d place =
                contact.origin + (manifold.pointOnB + manifold.offsetOf(point)).cast<double>();
            draw.add(place, place + (length * manifold.normal).cast<double>(), LineKind::Contact);
        }
    }
}

void drawContacts(const World& world, std::span<const BodyId> bodies, DebugDraw& draw) {
    for (const BodyId id : bodies) {
        for (const ContactId each : world.bodies[id].links.contacts) {
            const Contact& contact = world.contacts[each];
            if (contact.a == id && isDrawn(world, contact.b)) drawContact(world, contact, draw);
        }
    }
}

/// Joints without a handle are the inner workings of something else, but a tire's shows its suspension.
bool isDrawn(const World& world, const JointLink& link) {
    const auto isTire = [&](BodyId id) {
        return id != BodyId::None && world.bodies[id].status.role == Role::Tire;
    };
    return !link.broken && isDrawn(world, link.a) && isDrawn(world, link.b) &&
           (link.handle != 0 || isTire(link.a) || isTire(link.b));
}

Vec3d anchorInWorld(const World& world, BodyId id, const WorldPose& frame) {
    if (id == BodyId::None) return frame.position;
    const WorldPose& pose = world.bodies[id].state.pose;
    return pose.position + pose.rotation.cast<double>().normalized() * frame.position;
}

/// Half the width of a joint's crosses, to suit the smaller of its bodies.
double crossArmOf(const World& world, const JointLink& link) {
    float size = infinity;
    for (const BodyId id : {link.a, link.b}) {
        if (id != BodyId::None) size = std::min(size, world.bodies[id].extent.size);
    }
    return size < infinity ? size / 2 : 0.1;
}

void drawJoint(const World& world, const JointLink& link, DebugDraw& draw) {
    const double arm = crossArmOf(world, link);
    const auto areApart = [&](const Vec3d& p, const Vec3d& q) { return (p - q).norm() > arm / 16; };
    const auto addCross = [&](const Vec3d& anchor) {
        for (int axis = 0; axis < 3; ++axis)
            draw.add(anchor - arm * Vec3d::Unit(axis), anchor + arm * Vec3d::Unit(axis), LineKind::Joint);
    };
    // The origin of a level or a terrain may be anywhere, and tells nothing.
    const auto addArm = [&](const Vec3d& anchor, BodyId id) {
        if (id == BodyId::None) return;
        const Body& body = world.bodies[id];
        if ((body.shape->isSolid() || body.shape->is<NullShape>()) && areApart(anchor, body.centre()))
            draw.add(anchor, body.centre(), LineKind::Joint);
    };
    const Vec3d a = anchorInWorld(world, link.a, link.frameA);
    const Vec3d b = anchorInWorld(world, link.b, link.frameB);
    addCross(a);
    if (areApart(a, b)) {
        addCross(b);
        draw.add(a, b, LineKind::Joint);
    }
    addArm(a, link.a);
    addArm(b, link.b);
}

}  // namespace

void drawWorld(const World& world, const DebugParts& parts, DebugDraw& draw) {
    const std::vector<BodyId> bodies = bodiesInView(world, draw);
    if (parts.contacts) drawContacts(world, bodies, draw);
    if (parts.joints) {
        world.joints.forEach([&](JointId id) {
            if (isDrawn(world, world.joints[id])) drawJoint(world, world.joints[id], draw);
        });
    }
    if (parts.shapes) drawShapes(world, bodies, draw);
}

}  // namespace nwphx
