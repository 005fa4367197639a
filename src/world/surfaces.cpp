#include "world/surfaces.hpp"

#include <algorithm>

#include "world/activity.hpp"

namespace nwphx {
namespace {

bool isIntangible(const Body& body) {
    return body.activity == Activity::Outside || body.trigger;
}

void reviewFamilySurfaces(World& world, BodyId id) {
    reviewSurfaces(world, id);
    for (const BodyId part : world.bodies[id].carried) reviewSurfaces(world, part);
}

bool keptApart(const World& world, BodyId a, BodyId b) {
    const Body& principalA = world.bodies[principalOf(world, a)];
    const Body& principalB = world.bodies[principalOf(world, b)];
    return &principalA == &principalB || !principalA.groups.meets(principalB.groups) ||
           std::ranges::count(principalA.ignored, principalOf(world, b)) > 0 ||
           std::ranges::any_of(world.bodies[a].joints, [&](JointId id) {
               const JointLink& link = world.joints[id];
               return !link.collide && !link.broken && link.other(a) == b;
           });
}

}  // namespace

Surface surfaceOf(const World& world, BodyId a, BodyId b) {
    Surface surface = world.materials.between(world.bodies[a].material, world.bodies[b].material);
    if (const auto* level = std::get_if<Level>(&world.bodies[b].shape->geometry);
        level != nullptr && level->hasMaterials()) {
        surface.collidable = surface.mixed = true;
    }
    const bool apart = !surface.collidable || isIntangible(world.bodies[a]) ||
                       isIntangible(world.bodies[b]) || keptApart(world, a, b);
    return apart ? Surface{.collidable = false} : surface;
}

void reviewSurface(World& world, ContactId id) {
    Contact& contact = world.contacts[id];
    if (!contact.surfaceKnown) return;
    if (!contact.surface.mixed && surfaceOf(world, contact.a, contact.b) == contact.surface) return;
    contact.surfaceKnown = false;
    contact.reusable = false;
    markPlaced(world, contact.a);
    if (contact.patches.empty()) return;
    wake(world, contact.a);
    wake(world, contact.b);
}

void reviewSurfaces(World& world, BodyId id) {
    for (const ContactId contact : world.bodies[id].contacts) reviewSurface(world, contact);
}

void setGroups(World& world, BodyId id, const Groups& groups) {
    if (std::exchange(world.bodies[id].groups, groups) == groups) return;
    reviewFamilySurfaces(world, id);
}

void setCollidesWith(World& world, BodyId a, BodyId b, bool collides) {
    std::vector<BodyId>& ofA = world.bodies[a].ignored;
    std::vector<BodyId>& ofB = world.bodies[b].ignored;
    if ((std::ranges::count(ofA, b) == 0) == collides) return;
    if (collides) {
        std::erase(ofA, b);
        std::erase(ofB, a);
    } else {
        reserveMore(ofB);
        ofA.push_back(b);
        ofB.push_back(a);
    }
    reviewFamilySurfaces(world, a);
}

}  // namespace nwphx
