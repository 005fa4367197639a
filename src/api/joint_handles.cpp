#include "api/joint_handles.hpp"

namespace nwphx {
namespace {

void makeRoomForJoint(Scene& scene) {
    checkLimit(scene.jointCount + 1, limits::joints, "joints");
    scene.handles.reserve();
}

int nameJoint(Scene& scene, JointId id) noexcept {
    ++scene.jointCount;
    return scene.handles.add(HandleKind::Joint, static_cast<std::uint32_t>(id));
}

double radiansInJointAngle() {
    return library.options.jointAngles == AngleUnit::Degrees ? std::numbers::pi / 180 : 1;
}

}  // namespace

BodyId bodyOrWorldFrom(Scene& scene, IntArgument handle) {
    return handle.value == 0 ? BodyId::None : scene.bodyFrom(handle);
}

int addJoint(Scene& scene, std::unique_ptr<Joint> joint, const Attachment& a, const Attachment& b,
             bool collide) {
    makeRoomForJoint(scene);
    const JointId id = createJoint(scene.world, std::move(joint), a, b, collide);
    return scene.world.joints[id].tag = nameJoint(scene, id);
}

int addAssembly(Scene& scene, BodyId body, std::unique_ptr<JointAssembly> assembly) {
    makeRoomForJoint(scene);
    // The map's node is made before the handle is, so that nothing can fail afterwards.
    auto node = scene.assemblies.extract(scene.assemblies.try_emplace(0).first);
    node.key() = nameJoint(scene, JointId::None);
    node.mapped() = {body, Cloned(std::move(assembly))};
    return scene.assemblies.insert(std::move(node)).position->first;
}

void refuseKind(Scene& scene, IntArgument handle, const char* wanted) {
    const JointId id = jointFrom(scene, handle);
    const char* given = id == JointId::None ? scene.assemblies.at(handle.value).parts->name()
                                            : scene.world.joints[id].joint->name();
    refuse(handle, std::string("is ") + given + ", not " + wanted);
}

float jointAngleFrom(FloatArgument angle) {
    return static_cast<float>(numberFrom(angle) * radiansInJointAngle());
}

float toJointAngle(float radians) {
    return static_cast<float>(radians / radiansInJointAngle());
}

}  // namespace nwphx
