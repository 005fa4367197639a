// Joints on a single body: up-vector, plane and dry rolling.
#include "api/joint_calls.hpp"
#include "joints/dry_rolling.hpp"
#include "joints/plane.hpp"
#include "joints/up_vector.hpp"
#include "nwphx.h"

using namespace nwphx;

namespace {

template <class Kind>
int createJointToWorld(Call& call, const Kind& joint, IntArgument body, const Vec3& axis) {
    const BodyId id = call.body(body);
    return createJoint(call, [&](Scene& scene) {
        const WorldPose frame{scene.world.bodies[id].centre(), frameAlong(axis)};
        return scene.addJoint(joint, {id, frame}, {BodyId::None, frame});
    });
}

float readPin(const char* command, int joint, int part) {
    return readJoint<UpVectorJoint>(command, joint, [&](World& world, JointId id) {
        return jointAs<UpVectorJoint>(world, id).pin[part];
    });
}

float rollingDecelerationFrom(Call& call, FloatArgument radius, FloatArgument friction) {
    const float size = std::abs(call.number(radius));
    return size * call.raisedToZero(friction);
}

}  // namespace

int NWPHX_CALL phJointUpVectorCreate(float nx, float ny, float nz, int body) {
    Call call(__func__);
    const Vec3 pin = call.direction(ARG(nx), ARG(ny), ARG(nz));
    return createJointToWorld(call, UpVectorJoint{pin}, ARG(body), pin);
}

void NWPHX_CALL phJointUpVectorSetPin(int joint, float nx, float ny, float nz) {
    Call call(__func__);
    const JointId id = jointFrom<UpVectorJoint>(call, ARG(joint));
    const Vec3 pin = call.direction(ARG(nx), ARG(ny), ARG(nz));
    retargetJoint<UpVectorJoint>(call, id, [&](UpVectorJoint& up) {
        if (!update(up.pin, pin)) return false;
        call.world().joints[id].frameB.rotation = frameAlong(pin);
        return true;
    });
}

float NWPHX_CALL phJointUpVectorGetPinX(int joint) {
    return readPin(__func__, joint, 0);
}

float NWPHX_CALL phJointUpVectorGetPinY(int joint) {
    return readPin(__func__, joint, 1);
}

float NWPHX_CALL phJointUpVectorGetPinZ(int joint) {
    return readPin(__func__, joint, 2);
}

int NWPHX_CALL phJointPlaneCreate(int body, float x, float y, float z, float nx, float ny, float nz) {
    Call call(__func__);
    call.point(ARG(x), ARG(y), ARG(z));  // only checked: the body keeps its distance from any parallel plane
    return createJointToWorld(call, PlaneJoint{}, ARG(body), call.direction(ARG(nx), ARG(ny), ARG(nz)));
}

int NWPHX_CALL phJointDryRollingCreate(int body, float radius, float friction) {
    Call call(__func__);
    DryRollingJoint rolling;
    rolling.deceleration = rollingDecelerationFrom(call, ARG(radius), ARG(friction));
    return createJointToWorld(call, rolling, ARG(body), Vec3::UnitX());
}

int NWPHX_CALL phJointDryRollingSetFriction(int joint, float radius, float friction) {
    Call call(__func__);
    const JointId id = jointFrom<DryRollingJoint>(call, ARG(joint));
    const float deceleration = rollingDecelerationFrom(call, ARG(radius), ARG(friction));
    return call.run([&](World& world) {
        if (update(jointAs<DryRollingJoint>(world, id).deceleration, deceleration)) wakeJoint(world, id);
        return 1;
    });
}
