// Joints as a game names them, and the unit of their angles.
#pragma once

#include "api/guard.hpp"
#include "world/joints.hpp"

namespace nwphx {

/// A body for a joint to hold, or None where the handle is 0, the world.
BodyId bodyOrWorldFrom(Scene& scene, IntArgument handle);

/// Each returns the new joint's handle, and changes nothing if it throws. A handle dies with its bodies.
int addJoint(Scene& scene, std::unique_ptr<Joint> joint, const Attachment& a, const Attachment& b,
             bool collide = false);
int addAssembly(Scene& scene, BodyId body, std::unique_ptr<JointAssembly> assembly);

/// Refuses a handle that is not a live joint's. None for an assembly.
inline JointId jointFrom(Scene& scene, IntArgument handle) {
    return static_cast<JointId>(scene.handles.at(handle, HandleKind::Joint).index);
}

/// "joint 10003 is a slider, not a hinge"
[[noreturn]] void refuseKind(Scene& scene, IntArgument handle, const char* wanted);

/// Refuses a handle that is not of a live assembly of that kind. `Kind::kindName` is like "a vehicle".
template <class Kind>
Kind& assemblyFrom(Scene& scene, IntArgument handle) {
    const bool isAssembly = jointFrom(scene, handle) == JointId::None;
    Kind* kind = isAssembly ? dynamic_cast<Kind*>(&*scene.assemblies.at(handle.value).parts) : nullptr;
    if (kind == nullptr) refuseKind(scene, handle, Kind::kindName);
    return *kind;
}

/// Radians, from the unit of the option `joint_angles`.
float jointAngleFrom(FloatArgument angle);

/// The unit of the option `joint_angles`, from radians.
float toJointAngle(float radians);

}  // namespace nwphx
