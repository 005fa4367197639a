// The rope and the grab joint.
#include "api/angles.hpp"
#include "api/joint_guard.hpp"
#include "joints/grab.hpp"
#include "joints/rope.hpp"
#include "nwphx.h"

using namespace nwphx;

int NWPHX_CALL phJointRopeCreate(float x1, float y1, float z1, float x2, float y2, float z2, int body1,
                                 int body2) {
    return withScene(__func__, [&](Scene& scene) {
        const Vec3d point1 = pointFrom(ARG(x1), ARG(y1), ARG(z1));
        const Vec3d point2 = pointFrom(ARG(x2), ARG(y2), ARG(z2));
        const BodyPair bodies = pairFrom(scene, ARG(body1), ARG(body2));
        auto rope = std::make_unique<RopeJoint>();
        rope->length = static_cast<float>((point1 - point2).norm());
        return addJoint(scene, std::move(rope), {bodies.a, {point1}}, {bodies.b, {point2}}, /*collide=*/true);
    });
}

void NWPHX_CALL phJointRopeSetLength(int joint, float length) {
    withJoint<RopeJoint>(__func__, joint, [&](World& world, JointId id, RopeJoint& rope) {
        const bool wasPivot = rope.length == 0;
        if (!update(rope.length, nonNegativeFrom(ARG(length)))) return;
        if (wasPivot) world.joints[id].memory.pivots = false;
        jointAimed(world, id);
    });
}

float NWPHX_CALL phJointRopeGetLength(int joint) {
    return withJoint<RopeJoint>(__func__, joint,
                                [](World&, JointId, RopeJoint& rope) { return rope.length; });
}

float NWPHX_CALL phJointRopeGetForce(int joint) {
    return readJointForce<RopeJoint>(__func__, joint);
}

int NWPHX_CALL phJointGrabCreate(float x, float y, float z, float maxForce, float maxTorque, int body) {
    return withScene(__func__, [&](Scene& scene) {
        const Vec3d point = pointFrom(ARG(x), ARG(y), ARG(z));
        auto grab = std::make_unique<GrabJoint>();
        grab->mostForce = nonNegativeFrom(ARG(maxForce));
        grab->mostTorque = nonNegativeFrom(ARG(maxTorque));
        const BodyId id = scene.bodyFrom(ARG(body));
        return addJointAt(scene, std::move(grab), {id, BodyId::None},
                          {point, scene.world.bodies[id].pose.rotation});
    });
}

void NWPHX_CALL phJointGrabSetPos(int joint, float x, float y, float z) {
    withJoint<GrabJoint>(__func__, joint, [&](World& world, JointId id, GrabJoint&) {
        if (update(world.joints[id].frameB.position, pointFrom(ARG(x), ARG(y), ARG(z))))
            rouseJoint(world, id);
    });
}

void NWPHX_CALL phJointGrabSetRot(int joint, float pitch, float yaw, float roll) {
    withJoint<GrabJoint>(__func__, joint, [&](World& world, JointId id, GrabJoint&) {
        const Vec3 angles = vectorFrom(ARG(pitch), ARG(yaw), ARG(roll));
        WorldPose& hand = world.joints[id].frameB;
        if (update(hand, {hand.position, rotationFromAngles(angles.x(), angles.y(), angles.z())}))
            rouseJoint(world, id);
    });
}
