// What every joint takes.
#include "api/joint_guard.hpp"
#include "nwphx.h"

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
