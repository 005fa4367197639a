// What every joint takes.
#include "api/joint_guard.hpp"
#include "nwphx.h"
#include "world/breaking.hpp"

using namespace nwphx;

namespace {

/// Calls one of two functions that do the same, for an assembly and for a plain joint.
template <class Value>
void setOnJoint(Scene& scene, IntArgument joint, Value value,
                void (JointAssembly::*onAssembly)(World&, Value), void (*onJoint)(World&, JointId, Value)) {
    const JointId id = jointFrom(scene, joint);
    if (id == JointId::None) {
        (*scene.assemblies.at(joint.value).parts.*onAssembly)(scene.world, value);
    } else {
        onJoint(scene.world, id, value);
    }
}

void limitJoint(Scene& scene, IntArgument joint, float JointLink::*limit, FloatArgument value) {
    const JointId id = jointFrom(scene, joint);
    if (id == JointId::None) refuseKind(scene, joint, "a joint that can break");
    setBreakLimit(scene.world, id, limit, nonNegativeFrom(value));
}

}  // namespace

void NWPHX_CALL phJointDestroy(int joint) {
    withScene(__func__, [&](Scene& scene) { scene.removeJoint(joint); });
}

void NWPHX_CALL phJointSetCollisionMode(int joint, int enabled) {
    withScene(__func__, [&](Scene& scene) {
        setOnJoint(scene, ARG(joint), enabled != 0, &JointAssembly::setCollides, setJointCollides);
    });
}

void NWPHX_CALL phJointSetStiffness(int joint, float stiffness) {
    withScene(__func__, [&](Scene& scene) {
        setOnJoint(scene, ARG(joint), numberFrom(ARG(stiffness)), &JointAssembly::setStiffness,
                   setJointStiffness);
    });
}

void NWPHX_CALL phJointSetBreakForce(int joint, float force) {
    withScene(__func__,
              [&](Scene& scene) { limitJoint(scene, ARG(joint), &JointLink::breakForce, ARG(force)); });
}

void NWPHX_CALL phJointSetBreakTorque(int joint, float torque) {
    withScene(__func__,
              [&](Scene& scene) { limitJoint(scene, ARG(joint), &JointLink::breakTorque, ARG(torque)); });
}

int NWPHX_CALL phJointIsBroken(int joint) {
    return withScene(__func__, [&](Scene& scene) {
        const JointId id = jointFrom(scene, ARG(joint));
        return id != JointId::None && scene.world.joints[id].broken ? 1 : 0;
    });
}
