// Reports are read from the patches when the game asks, so a step spends nothing on those that nobody reads.
#include "world/contact_report.hpp"

#include "world/kinematic.hpp"
#include "world/surfaces.hpp"

namespace nwphx {
namespace {

bool isReported(const Contact& contact) {
    return std::ranges::any_of(contact.patches, [&](const ContactPatch& patch) {
        return std::ranges::any_of(patch.points,
                                   [&](const ContactPoint& point) { return contact.touchesAt(point); });
    });
}

/// As body A feels it. The patch's friction is shared among its points as their loads are.
ContactReport reportOf(const Contact& contact, const ContactPatch& patch, const ContactPoint& point) {
    float load = 0;
    for (const ContactPoint& each : patch.points) load += each.impulse;
    const Vec3 offset = patch.offsetOf(point);
    const Vec3& friction = patch.frictionImpulse;
    Vec3 impulse = patch.normal * point.impulse;
    if (load > 0)
        impulse += (patch.tangent * friction.x() + patch.bitangent() * friction.y()) * (point.impulse / load);

    const Vec3 velocity = patch.approach.at(offset);
    const float parting = velocity.dot(patch.normal);
    return {.other = contact.b,
            .position = contact.origin + (patch.place + offset).cast<double>(),
            .normal = patch.normal,
            .force = finiteOrZero(impulse / contact.seconds),
            .closingSpeed = finiteOrZero(-parting),
            .slipSpeed = finiteOrZero(-(velocity - parting * patch.normal).norm()),
            .crossSpeed = 0};
}

void appendReports(const World& world, BodyId asked, const Contact& contact,
                   std::vector<ContactReport>& reports) {
    const BodyId other = contact.other(asked);
    const float side = asked == contact.a ? 1 : -1;
    for (const ContactPatch& patch : contact.patches) {
        for (const ContactPoint& point : patch.points) {
            if (!contact.touchesAt(point)) continue;
            ContactReport& report = reports.emplace_back(reportOf(contact, patch, point));
            report.other = world.bodies[other].destroyed ? BodyId::None : principalOf(world, other);
            report.normal *= side;
            report.force *= side;
        }
    }
}

void appendReports(const World& world, BodyId asked, std::vector<ContactReport>& reports) {
    for (const ContactId id : world.bodies[asked].contacts)
        appendReports(world, asked, world.contacts[id], reports);
}

bool partsTouch(World& world, BodyId idA, BodyId idB) {
    if (!world.bodies[idA].shape->isSolid()) std::swap(idA, idB);
    const Body& a = world.bodies[idA];
    const Body& b = world.bodies[idB];
    const Surface surface = surfaceOf(world, idA, idB);
    if (!a.shape->isSolid() || !surface.collidable) return false;

    if (world.workspace.patches.empty()) world.workspace.patches.emplace_back();
    PatchWorkspace& workspace = world.workspace.patches.front();
    const CollidableTriangles triangles(world, a, b);
    const float touch = PairScale(a, b).touch();
    workspace.collider.collide({*a.shape, givenPose(world, idA), *b.shape, givenPose(world, idB),
                                Vec3::Zero(), triangles.where(surface)},
                               touch, touch, workspace.manifolds);
    return std::ranges::any_of(workspace.manifolds,
                               [&](const Manifold& patch) { return gapOf(patch) <= touch; });
}

}  // namespace

bool touchUnseen(World& world, BodyId a, BodyId b) {
    const auto isPlaced = [&](BodyId id) {
        return world.bodies[id].isPlaced() || givenPose(world, id) != world.bodies[id].pose;
    };
    if (!(world.bodies[a].isStatic() && world.bodies[b].isStatic()) && !isPlaced(a) && !isPlaced(b))
        return false;
    const auto anyPart = [&](BodyId id, const auto& holds) {
        return holds(id) || std::ranges::any_of(world.bodies[id].carried, holds);
    };
    return anyPart(
        a, [&](BodyId ofA) { return anyPart(b, [&](BodyId ofB) { return partsTouch(world, ofA, ofB); }); });
}

std::span<const ContactReport> contactsOf(World& world, BodyId id) {
    Workspace& workspace = world.workspace;
    if (workspace.reported != id) {
        workspace.reported = BodyId::None;
        workspace.report.clear();
        appendReports(world, id, workspace.report);
        for (const BodyId part : world.bodies[id].carried) appendReports(world, part, workspace.report);
        workspace.reported = id;
    }
    return workspace.report;
}

bool areInContact(const World& world, BodyId a, BodyId b) {
    if (world.bodies[a].contacts.size() > world.bodies[b].contacts.size()) std::swap(a, b);
    const auto touches = [&](BodyId part) {
        return std::ranges::any_of(world.bodies[part].contacts, [&](ContactId id) {
            return principalOf(world, world.contacts[id].other(part)) == b && isReported(world.contacts[id]);
        });
    };
    return touches(a) || std::ranges::any_of(world.bodies[a].carried, touches);
}

}  // namespace nwphx
