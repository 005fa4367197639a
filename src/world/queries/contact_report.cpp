// Reports are read from the manifolds when the game asks, so a step spends nothing on those that nobody
// reads.
#include "world/queries/contact_report.hpp"

#include "collision/collider.hpp"
#include "world/bodies/surfaces.hpp"

namespace nwphx {
namespace {

bool isReported(const Contact& contact) {
    return std::ranges::any_of(contact.manifolds, [&](const PersistentManifold& manifold) {
        return std::ranges::any_of(manifold.points,
                                   [&](const ContactPoint& point) { return contact.touchesAt(point); });
    });
}

/// As body A feels it. The manifold's friction is shared among its points as their loads are.
ContactReport reportOf(const Contact& contact, const PersistentManifold& manifold,
                       const ContactPoint& point) {
    float load = 0;
    for (const ContactPoint& each : manifold.points) load += each.impulse;
    const Vec3 offset = manifold.offsetOf(point);
    const Vec3& friction = manifold.frictionImpulse;
    Vec3 impulse = manifold.normal * point.impulse;
    if (load > 0)
        impulse +=
            (manifold.tangent * friction.x() + manifold.bitangent() * friction.y()) * (point.impulse / load);

    const Vec3 velocity = manifold.relativeVelocity.at(offset);
    const float parting = velocity.dot(manifold.normal);
    return {.other = contact.b,
            .position = contact.origin + (manifold.pointOnB + offset).cast<double>(),
            .normal = manifold.normal,
            .force = finiteOrZero(impulse / contact.seconds),
            .closingSpeed = finiteOrZero(-parting),
            .slipSpeed = finiteOrZero(-(velocity - parting * manifold.normal).norm()),
            .crossSpeed = 0};
}

void appendReports(BodyId asked, const Contact& contact, std::vector<ContactReport>& reports) {
    const BodyId other = contact.other(asked);
    const float side = asked == contact.a ? 1 : -1;
    for (const PersistentManifold& manifold : contact.manifolds) {
        for (const ContactPoint& point : manifold.points) {
            if (!contact.touchesAt(point)) continue;
            ContactReport& report = reports.emplace_back(reportOf(contact, manifold, point));
            report.other = other;
            report.normal *= side;
            report.force *= side;
        }
    }
}

void appendReports(const World& world, BodyId asked, std::vector<ContactReport>& reports) {
    for (const ContactId id : world.bodies[asked].links.contacts)
        appendReports(asked, world.contacts[id], reports);
}

bool partsTouch(const World& world, BodyId idA, BodyId idB) {
    if (!world.bodies[idA].shape->isSolid()) std::swap(idA, idB);
    const Body& a = world.bodies[idA];
    const Body& b = world.bodies[idB];
    const Surface surface = surfaceOf(world, idA, idB);
    if (!a.shape->isSolid() || !surface.collidable) return false;

    const CollidableTriangles triangles(world, a, b);
    const float distance = PairScale(a, b).touchDistance();
    std::vector<Manifold> manifolds;
    Collider().collide({*a.shape, givenPose(world, idA), *b.shape, givenPose(world, idB), Vec3::Zero(),
                        triangles.where(surface)},
                       distance, distance, manifolds);
    return std::ranges::any_of(
        manifolds, [&](const Manifold& manifold) { return minSeparationOf(manifold) <= distance; });
}

}  // namespace

bool touchUnseen(const World& world, BodyId a, BodyId b) {
    const auto isPlaced = [&](BodyId id) {
        return world.bodies[id].isDirty() || givenPose(world, id) != world.bodies[id].state.pose;
    };
    if ((world.bodies[a].isDynamic() || world.bodies[b].isDynamic()) && !isPlaced(a) && !isPlaced(b))
        return false;
    const auto anyPart = [&](BodyId id, const auto& holds) {
        return holds(id) || std::ranges::any_of(world.bodies[id].links.children, holds);
    };
    return anyPart(
        a, [&](BodyId ofA) { return anyPart(b, [&](BodyId ofB) { return partsTouch(world, ofA, ofB); }); });
}

std::span<const ContactReport> ContactReporter::contactsOf(const World& world, BodyId id) {
    if (std::exchange(revision_, world.revisions.contacts) != world.revisions.contacts) reports_.clear();
    entries_.resize(std::max(entries_.size(), world.bodies.span()));
    Entry& entry = entries_[static_cast<std::size_t>(id)];
    if (entry.revision != revision_) {
        const std::size_t first = reports_.size();
        forFamily(world, id, [&](BodyId each) { appendReports(world, each, reports_); });
        entry = {revision_, first, reports_.size() - first};
    }
    return std::span(reports_).subspan(entry.first, entry.count);
}

bool areInContact(const World& world, BodyId a, BodyId b) {
    if (world.bodies[a].links.contacts.size() > world.bodies[b].links.contacts.size()) std::swap(a, b);
    const auto touches = [&](BodyId part) {
        return std::ranges::any_of(world.bodies[part].links.contacts, [&](ContactId id) {
            return rootOf(world, world.contacts[id].other(part)) == b && isReported(world.contacts[id]);
        });
    };
    return touches(a) || std::ranges::any_of(world.bodies[a].links.children, touches);
}

}  // namespace nwphx
