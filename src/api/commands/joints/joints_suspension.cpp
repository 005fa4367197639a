// The suspension joint.
#include "api/joint_calls.hpp"
#include "joints/suspension.hpp"
#include "nwphx.h"

using namespace nwphx;

int NWPHX_CALL phJointSuspCreate(float x, float y, float z, float nx1, float ny1, float nz1, float nx2,
                                 float ny2, float nz2, float spring, float shock, int body1, int body2) {
    Call call(__func__);
    const Vec3d point = call.point(ARG(x), ARG(y), ARG(z));
    const Vec3 strut = call.direction(ARG(nx1), ARG(ny1), ARG(nz1));
    const Vec3 axle = call.direction(ARG(nx2), ARG(ny2), ARG(nz2));
    const Vec3 normal = normalOfAxes(call, strut, axle);
    SuspensionJoint suspension;
    suspension.stiffness = call.raisedToZero(ARG(spring));
    suspension.damping = call.raisedToZero(ARG(shock));
    const BodyPair given = pairFrom(call, ARG(body1), ARG(body2));
    return createJoint(call, [&](Scene& scene) {
        const WorldPose wheel{point, frameAlong(axle, normal)};
        const WorldPose chassis{point, frameAlong(strut, normal)};
        suspension.straightHub = chassis.rotation.conjugate() * wheel.rotation;
        const BodyPair bodies = lighterFirst(scene.world, given);
        return scene.addJoint(suspension, {bodies.a, wheel}, {bodies.b, chassis});
    });
}

void NWPHX_CALL phJointSuspSetSteer(int joint, float steer) {
    Call call(__func__);
    const JointId id = jointFrom<SuspensionJoint>(call, ARG(joint));
    const float angle = jointAngleFrom(call, ARG(steer));
    retargetJoint<SuspensionJoint>(
        call, id, [&](SuspensionJoint& suspension) { return update(suspension.steer, angle); });
}

void NWPHX_CALL phJointSuspAddTorque(int joint, float torque) {
    Call call(__func__);
    const JointId id = jointFrom<SuspensionJoint>(call, ARG(joint));
    const float added = call.number(ARG(torque));
    call.run([&](World& world) {
        if (added != 0 && forceJointAwake(world, id))
            jointAs<SuspensionJoint>(world, id).input.torque += added;
    });
}

void NWPHX_CALL phJointSuspSetFriction(int joint, float min, float max) {
    Call call(__func__);
    const JointId id = jointFrom<SuspensionJoint>(call, ARG(joint));
    const Interval friction{std::min(call.number(ARG(min)), 0.0F), call.raisedToZero(ARG(max))};
    call.run([&](World& world) {
        if (update(jointAs<SuspensionJoint>(world, id).friction, friction)) wakeJoint(world, id);
    });
}

void NWPHX_CALL phJointSuspSetLimit(int joint, float min, float max) {
    Call call(__func__);
    const JointId id = jointFrom<SuspensionJoint>(call, ARG(joint));
    const Interval travel = travelLimitsFrom(call, ARG(min), ARG(max));
    retargetJoint<SuspensionJoint>(
        call, id, [&](SuspensionJoint& suspension) { return update(suspension.travel, travel); });
}

float NWPHX_CALL phJointSuspGetPos(int joint) {
    return readJointPose<SuspensionJoint>(__func__, joint,
                                          [](const JointPose& pose) { return travelOf(pose).value; });
}
