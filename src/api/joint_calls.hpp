// What the commands of the joints share.
#pragma once

#include "api/call.hpp"
#include "joints/shared_rows.hpp"
#include "world/bodies/joints.hpp"

namespace nwphx {

struct BodyPair {
    BodyId a;
    BodyId b;
};

/// Each is None where its handle is 0, the world. Refuses a body that is to be joined to itself.
BodyPair pairFrom(Call& call, IntArgument body1, IntArgument body2);

/// The first stays first in a tie. The world and static bodies are the heaviest.
BodyPair lighterFirst(const World& world, const BodyPair& bodies);

/// The unit vector along `first` x `second`. Refuses unit axes that are parallel.
Vec3 normalOfAxes(Call& call, const Vec3& first, const Vec3& second);

/// Radians, from the unit of the option `joint_angles`.
float jointAngleFrom(Call& call, FloatArgument angle);
/// The unit of the option `joint_angles`, from radians.
float toJointAngle(float radians);

/// Each is unlimited where `min` is above `max`.
Interval travelLimitsFrom(Call& call, FloatArgument min, FloatArgument max);
Interval angleLimitsFrom(Call& call, FloatArgument min, FloatArgument max);

/// A joint of any kind. None for a vehicle.
inline JointId anyJointFrom(Call& call, IntArgument handle) {
    return static_cast<JointId>(call.index(handle, HandleKind::Joint));
}

/// For a live joint's handle: "joint 10003 is a slider, not a hinge".
void refuseKind(Call& call, IntArgument handle, const char* wanted);

template <class Kind>
JointId jointFrom(Call& call, IntArgument handle) {
    const JointId id = anyJointFrom(call, handle);
    if (call.accepted() && (id == JointId::None || !isJointOf<Kind>(call.world(), id)))
        refuseKind(call, handle, Kind::kindName);
    return id;
}

/// `Call::run` for work that makes one joint.
template <class Work>
int createJoint(Call& call, const Work& work) noexcept {
    if (call.accepted()) call.limit(call.scene().jointCount + 1, limits::joints, "joints");
    return call.run(work);
}

/// Sets a value, and tells whether that changed it.
template <class Value>
bool update(Value& setting, const Value& value) {
    return std::exchange(setting, value) != value;
}

/// `Call::run` for a change of where a joint holds its bodies: `work(Kind&)` tells whether there was one.
template <class Kind, class Work>
void retargetJoint(Call& call, JointId id, const Work& work) noexcept {
    call.run([&](World& world) {
        if (work(jointAs<Kind>(world, id))) jointTargetMoved(world, id);
    });
}

/// A getter: `read(World&, JointId)`.
template <class Kind, class Read>
float readJoint(const char* command, int joint, const Read& read) noexcept {
    Call call(command);
    const JointId id = jointFrom<Kind>(call, ARG(joint));
    return call.run([&](World& world) { return read(world, id); });
}

/// A getter: `read(const JointPose&)`.
template <class Kind, class Read>
float readJointPose(const char* command, int joint, const Read& read) noexcept {
    return readJoint<Kind>(command, joint, [&](const World& world, JointId id) {
        return finiteOrZero(read(jointPose(world, world.joints[id]))) + 0.0F;  // never -0, which Blitz prints
    });
}

template <class Kind>
float readJointForce(const char* command, int joint) noexcept {
    return readJoint<Kind>(command, joint, [](const World& world, JointId id) {
        const Vec3d force = world.joints[id].state.meanForce.cast<double>();
        return static_cast<float>(std::min(force.norm(), 1e38));
    });
}

}  // namespace nwphx
