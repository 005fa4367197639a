// What the commands of the eleven joints share.
#pragma once

#include "api/joint_handles.hpp"
#include "joints/shared_rows.hpp"

namespace nwphx {

struct BodyPair {
    BodyId a;
    BodyId b;
};

/// Refuses a body that is to be joined to itself.
BodyPair pairFrom(Scene& scene, IntArgument body1, IntArgument body2);

/// The first stays first in a tie. The world and static bodies are the heaviest.
BodyPair lighterFirst(const World& world, const BodyPair& bodies);

/// For a joint whose frames start together.
int addJointAt(Scene& scene, std::unique_ptr<Joint> joint, const BodyPair& bodies, const WorldPose& frame);

/// The unit vector along `first` x `second`. Refuses unit axes that are parallel.
Vec3 normalOfAxes(const Vec3& first, const Vec3& second);

/// Each is unlimited where `least` is above `most`.
Interval travelLimitsFrom(FloatArgument least, FloatArgument most);
Interval angleLimitsFrom(FloatArgument least, FloatArgument most);

/// Sets a value, and tells whether that changed it.
template <class Value>
bool update(Value& setting, const Value& value) {
    return std::exchange(setting, value) != value;
}

/// `work(World&, JointId, Kind&)`
template <class Kind, class Work>
auto withJoint(const char* command, int joint, const Work& work) noexcept {
    return withScene(command, [&](Scene& scene) {
        const JointId id = jointFrom(scene, ARG(joint));
        Kind* kind = id == JointId::None ? nullptr : dynamic_cast<Kind*>(&*scene.world.joints[id].joint);
        if (kind == nullptr) refuseKind(scene, ARG(joint), Kind::kindName);
        return work(scene.world, id, *kind);
    });
}

/// For a command that changes where a joint holds its bodies: `work(Kind&)` tells whether it did.
template <class Kind, class Work>
void aimJoint(const char* command, int joint, const Work& work) noexcept {
    withJoint<Kind>(command, joint, [&](World& world, JointId id, Kind& kind) {
        if (work(kind)) jointAimed(world, id);
    });
}

/// For a getter: `work(const JointPose&)`.
template <class Kind, class Work>
float readJoint(const char* command, int joint, const Work& work) noexcept {
    return withJoint<Kind>(command, joint, [&](World& world, JointId id, Kind&) {
        return finiteOrZero(work(jointPose(world, world.joints[id]))) + 0.0F;  // never -0, which Blitz prints
    });
}

template <class Kind>
float readJointForce(const char* command, int joint) noexcept {
    return withJoint<Kind>(command, joint, [](World& world, JointId id, Kind&) {
        const Vec3d force = world.joints[id].memory.meanForce.cast<double>();
        return static_cast<float>(std::min(force.norm(), 1e38));
    });
}

}  // namespace nwphx
