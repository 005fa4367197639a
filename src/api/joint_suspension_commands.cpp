// The suspension joint.
#include "api/joint_guard.hpp"
#include "joints/suspension.hpp"
#include "nwphx.h"

using namespace nwphx;

int NWPHX_CALL phJointSuspCreate(float x, float y, float z, float nx1, float ny1, float nz1, float nx2,
                                 float ny2, float nz2, float spring, float shock, int body1, int body2) {
    return withScene(__func__, [&](Scene& scene) {
        const Vec3d point = pointFrom(ARG(x), ARG(y), ARG(z));
        const Vec3 strut = directionFrom(ARG(nx1), ARG(ny1), ARG(nz1));
        const Vec3 axle = directionFrom(ARG(nx2), ARG(ny2), ARG(nz2));
        const Vec3 normal = normalOfAxes(strut, axle);
        const WorldPose wheel{point, frameAlong(axle, normal)};
        const WorldPose chassis{point, frameAlong(strut, normal)};
        auto suspension = std::make_unique<SuspensionJoint>();
        suspension->straightHub = chassis.rotation.conjugate() * wheel.rotation;
        suspension->stiffness = std::max(numberFrom(ARG(spring)), 0.0F);
        suspension->damping = std::max(numberFrom(ARG(shock)), 0.0F);
        const BodyPair bodies = lighterFirst(scene.world, pairFrom(scene, ARG(body1), ARG(body2)));
        return addJoint(scene, std::move(suspension), {bodies.a, wheel}, {bodies.b, chassis});
    });
}

void NWPHX_CALL phJointSuspSetSteer(int joint, float steer) {
    aimJoint<SuspensionJoint>(__func__, joint, [&](SuspensionJoint& suspension) {
        return update(suspension.steer, jointAngleFrom(ARG(steer)));
    });
}

void NWPHX_CALL phJointSuspAddTorque(int joint, float torque) {
    withJoint<SuspensionJoint>(__func__, joint, [&](World& world, JointId id, SuspensionJoint& suspension) {
        if (numberFrom(ARG(torque)) != 0 && rouseJoint(world, id)) suspension.given.torque += torque;
    });
}

void NWPHX_CALL phJointSuspSetFriction(int joint, float min, float max) {
    withJoint<SuspensionJoint>(__func__, joint, [&](World& world, JointId id, SuspensionJoint& suspension) {
        const Interval friction{std::min(numberFrom(ARG(min)), 0.0F), std::max(numberFrom(ARG(max)), 0.0F)};
        if (update(suspension.friction, friction)) wakeJoint(world, id);
    });
}

void NWPHX_CALL phJointSuspSetLimit(int joint, float min, float max) {
    aimJoint<SuspensionJoint>(__func__, joint, [&](SuspensionJoint& suspension) {
        return update(suspension.travel, travelLimitsFrom(ARG(min), ARG(max)));
    });
}

float NWPHX_CALL phJointSuspGetPos(int joint) {
    return readJoint<SuspensionJoint>(__func__, joint,
                                      [](const JointPose& pose) { return travelOf(pose).value; });
}
