#include "world/debug_lines.hpp"

#include "world/debug_shapes.hpp"

namespace nwphx {
namespace {

bool isSketched(const World& world, BodyId id) {
    return id == BodyId::None || (world.bodies[id].enabled && !world.bodies[id].destroyed);
}

/// The nearest come first.
std::vector<BodyId> bodiesInSketch(const World& world, const DebugSketch& sketch) {
    std::vector<std::pair<double, BodyId>> found;
    const auto take = [&](std::uint32_t item) {
        const auto id = static_cast<BodyId>(item);
        if (isSketched(world, id))
            found.emplace_back(
                world.bodies[id].proxy.bounds.cast<double>().squaredExteriorDistance(sketch.centre), id);
    };
    world.staticTree.query(sketch.boxIn({}), take);
    world.dynamicTree.query(sketch.boxIn({}), take);
    std::sort(found.begin(), found.end());
    std::vector<BodyId> bodies;
    bodies.reserve(found.size());
    for (const auto& [distance, id] : found) bodies.push_back(id);
    return bodies;
}

void sketchContact(const World& world, const Contact& contact, DebugSketch& sketch) {
    const Body& a = world.bodies[contact.a];
    const Body& b = world.bodies[contact.b];
    if (a.trigger || b.trigger) return;
    const float length = PairScale(a, b).size / 2;
    for (const ContactPatch& patch : contact.patches) {
        for (const ContactPoint& point : patch.points) {
            if (!contact.touchesAt(point)) continue;
            const Vec3d place = contact.origin + (patch.place + patch.offsetOf(point)).cast<double>();
            sketch.add(place, place + (length * patch.normal).cast<double>(), LineKind::Contact);
        }
    }
}

void sketchContacts(const World& world, std::span<const BodyId> bodies, DebugSketch& sketch) {
    for (const BodyId id : bodies) {
        for (const ContactId each : world.bodies[id].contacts) {
            const Contact& contact = world.contacts[each];
            if (contact.a == id && isSketched(world, contact.b)) sketchContact(world, contact, sketch);
        }
    }
}

/// Joints without a tag are the inner workings of something else, but a tire's shows its suspension.
bool isSketched(const World& world, const JointLink& link) {
    const auto isTire = [&](BodyId id) { return id != BodyId::None && world.bodies[id].tread.has_value(); };
    return !link.broken && isSketched(world, link.a) && isSketched(world, link.b) &&
           (link.tag != 0 || isTire(link.a) || isTire(link.b));
}

Vec3d anchorInWorld(const World& world, BodyId id, const WorldPose& frame) {
    if (id == BodyId::None) return frame.position;
    const WorldPose& pose = world.bodies[id].pose;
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

void sketchJoint(const World& world, const JointLink& link, DebugSketch& sketch) {
    const double arm = crossArmOf(world, link);
    const auto areApart = [&](const Vec3d& p, const Vec3d& q) { return (p - q).norm() > arm / 16; };
    const auto addCross = [&](const Vec3d& anchor) {
        for (int axis = 0; axis < 3; ++axis)
            sketch.add(anchor - arm * Vec3d::Unit(axis), anchor + arm * Vec3d::Unit(axis), LineKind::Joint);
    };
    // The origin of a level or a terrain may be anywhere, and tells nothing.
    const auto addLever = [&](const Vec3d& anchor, BodyId id) {
        if (id == BodyId::None) return;
        const Body& body = world.bodies[id];
        if ((body.shape->isSolid() || body.shape->is<NullShape>()) && areApart(anchor, body.centre()))
            sketch.add(anchor, body.centre(), LineKind::Joint);
    };
    const Vec3d a = anchorInWorld(world, link.a, link.frameA);
    const Vec3d b = anchorInWorld(world, link.b, link.frameB);
    addCross(a);
    if (areApart(a, b)) {
        addCross(b);
        sketch.add(a, b, LineKind::Joint);
    }
    addLever(a, link.a);
    addLever(b, link.b);
}

}  // namespace

void sketchWorld(const World& world, const DebugParts& parts, DebugSketch& sketch) {
    const std::vector<BodyId> bodies = bodiesInSketch(world, sketch);
    if (parts.contacts) sketchContacts(world, bodies, sketch);
    if (parts.joints) {
        world.joints.forEach([&](JointId id) {
            if (isSketched(world, world.joints[id])) sketchJoint(world, world.joints[id], sketch);
        });
    }
    if (parts.shapes) sketchShapes(world, bodies, sketch);
}

}  // namespace nwphx
