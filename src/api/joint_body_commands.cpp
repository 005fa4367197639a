// Joints on a single body: up-vector, plane and dry rolling.
#include "api/joint_guard.hpp"
#include "joints/dry_rolling.hpp"
#include "joints/plane.hpp"
#include "joints/up_vector.hpp"
#include "nwphx.h"

using namespace nwphx;

namespace {

int addJointToWorld(Scene& scene, std::unique_ptr<Joint> joint, IntArgument body, const Vec3& axis) {
    const BodyId id = scene.bodyFrom(body);
    return addJointAt(scene, std::move(joint), {id, BodyId::None},
                      {scene.world.bodies[id].centre(), frameAlong(axis)});
}

float readPin(const char* command, int joint, int part) {
    return withJoint<UpVectorJoint>(command, joint,
                                    [&](World&, JointId, UpVectorJoint& up) { return up.pin[part]; });
}

float rollingDecelerationFrom(FloatArgument radius, FloatArgument friction) {
    const float size = std::abs(numberFrom(radius));
    return size * std::max(numberFrom(friction), 0.0F);
}

}  // namespace

int NWPHX_CALL phJointUpVectorCreate(float nx, float ny, float nz, int body) {
    return withScene(__func__, [&](Scene& scene) {
        const Vec3 pin = directionFrom(ARG(nx), ARG(ny), ARG(nz));
        return addJointToWorld(scene, std::make_unique<UpVectorJoint>(pin), ARG(body), pin);
    });
}

void NWPHX_CALL phJointUpVectorSetPin(int joint, float nx, float ny, float nz) {
    withJoint<UpVectorJoint>(__func__, joint, [&](World& world, JointId id, UpVectorJoint& up) {
        if (!update(up.pin, directionFrom(ARG(nx), ARG(ny), ARG(nz)))) return;
        world.joints[id].frameB.rotation = frameAlong(up.pin);
        jointAimed(world, id);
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
    return withScene(__func__, [&](Scene& scene) {
        pointFrom(ARG(x), ARG(y),
                  ARG(z));  // only checked: the body keeps its distance from any parallel plane
        return addJointToWorld(scene, std::make_unique<PlaneJoint>(), ARG(body),
                               directionFrom(ARG(nx), ARG(ny), ARG(nz)));
    });
}

int NWPHX_CALL phJointDryRollingCreate(int body, float radius, float friction) {
    return withScene(__func__, [&](Scene& scene) {
        auto rolling = std::make_unique<DryRollingJoint>();
        rolling->deceleration = rollingDecelerationFrom(ARG(radius), ARG(friction));
        return addJointToWorld(scene, std::move(rolling), ARG(body), Vec3::UnitX());
    });
}

int NWPHX_CALL phJointDryRollingSetFriction(int joint, float radius, float friction) {
    return withJoint<DryRollingJoint>(
        __func__, joint, [&](World& world, JointId id, DryRollingJoint& rolling) {
            if (update(rolling.deceleration, rollingDecelerationFrom(ARG(radius), ARG(friction))))
                wakeJoint(world, id);
            return 1;
        });
}
