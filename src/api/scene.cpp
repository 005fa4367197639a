#include "api/scene.hpp"

#include "world/bodies.hpp"
#include "world/joints.hpp"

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
    for (auto next = assemblies.begin(); next != assemblies.end();) {
        const auto assembly = next++;
        if (assembly->second.body == id) removeJoint(assembly->first);
    }
    for (std::size_t i = world.bodies[id].joints.size(); i-- > 0;) {
        const int joint = world.joints[world.bodies[id].joints[i]].tag;
        if (joint != 0) removeJoint(joint);
    }
    destroyBody(world, id);
    entities.forget(id);
    handles.remove(handle);
    queries.forget(handle);
}

void Scene::removeJoint(int handle) {
    const auto id = static_cast<JointId>(handles.at({handle, "joint"}, HandleKind::Joint).index);
    if (id == JointId::None) {
        assemblies.at(handle).parts->destroy(world);
        assemblies.erase(handle);
    } else {
        destroyJoint(world, id);
    }
    handles.remove(handle);
    --jointCount;
}

MaterialId Scene::materialFrom(IntArgument material) const {
    if (material.value < 0 || material.value >= world.materials.count()) {
        refuse(material, "is not a material of this world");
    }
    return static_cast<MaterialId>(material.value);
}

}  // namespace nwphx
