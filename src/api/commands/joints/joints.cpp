// What every joint takes.
#include "api/joint_calls.hpp"
#include "nwphx.h"

using namespace nwphx;

namespace {

void limitJoint(const char* command, IntArgument joint, float JointLink::*limit, FloatArgument value) {
    Call call(command);
    const JointId id = anyJointFrom(call, joint);
    if (call.accepted() && id == JointId::None) refuseKind(call, joint, "a joint that can break");
    const float checked = call.nonNegative(value);
    call.run([&](World& world) { setBreakLimit(world, id, limit, checked); });
}

}  // namespace

void NWPHX_CALL phJointDestroy(int joint) {
    Call call(__func__);
    anyJointFrom(call, ARG(joint));
    call.run([&](Scene& scene) { scene.removeJoint(joint); });
}

// Tires sit inside their chassis, so the parts of a vehicle never collide.
void NWPHX_CALL phJointSetCollisionMode(int joint, int enabled) {
    Call call(__func__);
    const JointId id = anyJointFrom(call, ARG(joint));
    call.run([&](World& world) {
        if (id != JointId::None) setJointCollides(world, id, enabled != 0);
    });
}

void NWPHX_CALL phJointSetStiffness(int joint, float stiffness) {
    Call call(__func__);
    const JointId id = anyJointFrom(call, ARG(joint));
    const float share = call.number(ARG(stiffness));
    call.run([&](Scene& scene) {
        id == JointId::None ? setVehicleStiffness(scene.world, scene.vehicles.at(joint), share)
                            : setJointStiffness(scene.world, id, share);
    });
}

void NWPHX_CALL phJointSetBreakForce(int joint, float force) {
    limitJoint(__func__, ARG(joint), &JointLink::breakForce, ARG(force));
}

void NWPHX_CALL phJointSetBreakTorque(int joint, float torque) {
    limitJoint(__func__, ARG(joint), &JointLink::breakTorque, ARG(torque));
}

int NWPHX_CALL phJointIsBroken(int joint) {
    Call call(__func__);
    const JointId id = anyJointFrom(call, ARG(joint));
    return call.run(
        [&](const World& world) { return id != JointId::None && world.joints[id].broken ? 1 : 0; });
}
