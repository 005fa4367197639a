#include "world/bodies/surfaces.hpp"

#include <algorithm>

namespace nwphx {
namespace {

bool isIntangible(const Body& body) {
    return body.status.activity == Activity::Outside || body.settings.trigger;
}

bool isFilteredOut(const World& world, BodyId a, BodyId b) {
    const Body& rootA = world.bodies[rootOf(world, a)];
    const Body& rootB = world.bodies[rootOf(world, b)];
    return &rootA == &rootB || !rootA.settings.groups.meets(rootB.settings.groups) ||
           std::ranges::count(rootA.links.ignored, rootOf(world, b)) > 0 ||
           std::ranges::any_of(world.bodies[a].links.joints, [&](JointId id) {
               const JointLink& link = world.joints[id];
               return !link.collide && !link.broken && link.other(a) == b;
           });
}

}  // namespace

Surface surfaceOf(const World& world, BodyId a, BodyId b) {
    Surface surface =
        world.materials.between(world.bodies[a].settings.material, world.bodies[b].settings.material);
    if (const auto* level = std::get_if<Level>(&world.bodies[b].shape->geometry);
        level != nullptr && level->hasMaterials()) {
        surface.collidable = surface.mixed = true;
    }
    const bool apart = !surface.collidable || isIntangible(world.bodies[a]) ||
                       isIntangible(world.bodies[b]) || isFilteredOut(world, a, b);
    return apart ? Surface{.collidable = false} : surface;
}

}  // namespace nwphx
