#include "api/scene.hpp"

#include "world/bodies.hpp"
#include "world/joints.hpp"

namespace nwphx {

Scene::Scene(HandleCounter& counter, bool hasFloor) : SceneState(counter) {
    if (hasFloor) floor = bodyOrFloorFrom({addStaticBody(makeShape(Floor{})), "floor"});
    roster.clear();
}

int Scene::addBody(ShapePtr shape, const MassProperties& mass) {
    const std::size_t gameBodies = world.bodies.size() - (floor == BodyId::None ? 0 : 1);
    checkLimit(gameBodies + 1, limits::bodies, "bodies");
    handles.reserve();
    reserveMore(roster);
    const BodyId id = createBody(world, std::move(shape), mass);
    const int handle = world.bodies[id].tag = handles.add(HandleKind::Body, static_cast<std::uint32_t>(id));
    handles.at({handle, "body"}, HandleKind::Body).place = static_cast<std::uint32_t>(roster.size());
    roster.push_back(handle);
    return handle;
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
    releaseEntity(id);
    destroyBody(world, id);
    const std::uint32_t place = handles.at({handle, "body"}, HandleKind::Body).place;
    handles.at({roster.back(), "body"}, HandleKind::Body).place = place;
    roster[place] = roster.back();
    roster.pop_back();
    handles.remove(handle);
    queries.forget(handle);
}

// Handles grow with time, so only a snapshot with a greater one can hold the body.
void Scene::releaseEntity(BodyId id) noexcept {
    const bool mayReturn = !snapshots.empty() && handleOf(id) < snapshots.rbegin()->first;
    mayReturn ? entities.shelve(id, handleOf(id)) : entities.forget(id);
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
