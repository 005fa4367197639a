#include "api/scene.hpp"

#include "world/bodies.hpp"

namespace nwphx {

Scene::Scene(HandleCounter& counter, bool hasFloor) : handles(counter) {
    if (hasFloor) floor = bodyOrFloorFrom({addStaticBody(makeShape(Floor{})), "floor"});
}

int Scene::addBody(ShapePtr shape, const MassProperties& mass) {
    const std::size_t gameBodies = world.bodies.size() - (floor == BodyId::None ? 0 : 1);
    checkLimit(gameBodies + 1, limits::bodies, "bodies");
    handles.reserve();
    const BodyId id = createBody(world, std::move(shape), mass);
    world.bodies[id].tag = handles.add(HandleKind::Body, static_cast<std::uint32_t>(id));
    return handleOf(id);
}

void Scene::removeBody(BodyId id) {
    const int handle = handleOf(id);
    destroyBody(world, id);
    entities.forget(id);
    handles.remove(handle);
    if (ray.body == handle) ray.body = 0;
}

MaterialId Scene::materialFrom(IntArgument material) const {
    if (material.value < 0 || material.value >= world.materials.count()) {
        refuse(material, "is not a material of this world");
    }
    return static_cast<MaterialId>(material.value);
}

}  // namespace nwphx
