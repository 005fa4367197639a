#include "world/world.hpp"

#include "world/activity.hpp"
#include "world/surfaces.hpp"

namespace nwphx {
namespace {

void reviewAllSurfaces(World& world) {
    world.contacts.forEach([&](ContactId id) { reviewSurface(world, id); });
}

}  // namespace

void reserveLists(World& world) {
    for (std::vector<BodyId>* list : {&world.awake, &world.placed, &world.moved}) {
        if (list->capacity() <= world.bodies.size()) list->reserve(2 * world.bodies.size() + 1);
    }
}

void setGravity(World& world, const Vec3& gravity) {
    if (gravity == world.gravity) return;
    world.gravity = gravity;
    world.bodies.forEach([&](BodyId id) {
        if (world.bodies[id].feelsGravity || world.bodies[id].water) wake(world, id);
    });
}

void setWorldBox(World& world, const Aabb& box) {
    if (box.min() == world.box.min() && box.max() == world.box.max()) return;
    world.box = box;
    world.bodies.forEach([&](BodyId id) { checkWorldBox(world, id); });
}

void setSurface(World& world, MaterialId a, MaterialId b, const SurfaceValues& values) {
    const Surface before = world.materials.between(a, b);
    world.materials.set(a, b, values);
    if (world.materials.between(a, b) != before) reviewAllSurfaces(world);
}

void setDefaultSurface(World& world, const SurfaceValues& values) {
    const Surface before = world.materials.defaults();
    world.materials.setDefaults(values);
    if (world.materials.defaults() != before) reviewAllSurfaces(world);
}

}  // namespace nwphx
