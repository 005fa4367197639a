// Where bodies are, and the entities that follow them.
#include <cstring>

#include "api/angles.hpp"
#include "api/guard.hpp"
#include "nwphx.h"
#include "world/clock.hpp"
#include "world/kinematic.hpp"

using namespace nwphx;

namespace {

// The getters round what they give. A game that hands it back means no change, and must wake nothing.

Vec3d positionMeant(const Vec3d& present, const Vec3& given) {
    return (present.cast<float>().array() == given.array()).select(present, given.cast<double>());
}

Quat rotationMeant(const World& world, BodyId id, const Vec3& given) {
    const Quat& present = givenPose(world, id).rotation;
    const Vec3 angles = world.bodies[id].character ? Vec3(0, given.y(), 0) : given;
    const bool same =
        angles.y() == yawOf(present) && angles.x() == pitchOf(present) && angles.z() == rollOf(present);
    return same ? present : rotationFromAngles(angles.x(), angles.y(), angles.z());
}

/// `work(const WorldPose&)`
template <class Work>
auto readPose(const char* command, int body, const Work& work) noexcept {
    return withScene(command, [&](Scene& scene) {
        return work(givenPose(scene.world, scene.bodyOrFloorFrom(ARG(body))));
    });
}

int writeMatrix(const WorldPose& pose, Argument<float*> matrix) {
    Eigen::Matrix4f columns = Eigen::Matrix4f::Identity();
    checkWritable(matrix, columns.size());
    columns.topLeftCorner<3, 3>() = pose.rotation.toRotationMatrix();
    columns.topRightCorner<3, 1>() = pose.position.cast<float>();
    std::memcpy(static_cast<void*>(matrix.value), columns.data(), sizeof columns);  // may be unaligned
    return 1;
}

}  // namespace

void NWPHX_CALL phBodySetPos(int body, float x, float y, float z) {
    withScene(__func__, [&](Scene& scene) {
        const BodyId id = scene.bodyFrom(ARG(body));
        const Vec3d position =
            positionMeant(givenPose(scene.world, id).position, vectorFrom(ARG(x), ARG(y), ARG(z)));
        scene.entities.setPosition(scene.world, id, position);
    });
}

void NWPHX_CALL phBodySetRot(int body, float pitch, float yaw, float roll) {
    withScene(__func__, [&](Scene& scene) {
        const BodyId id = scene.bodyFrom(ARG(body));
        scene.entities.setRotation(
            scene.world, id, rotationMeant(scene.world, id, vectorFrom(ARG(pitch), ARG(yaw), ARG(roll))));
    });
}

void NWPHX_CALL phBodyTeleport(int body, float x, float y, float z, float pitch, float yaw, float roll) {
    withScene(__func__, [&](Scene& scene) {
        const BodyId id = scene.bodyFrom(ARG(body));
        scene.entities.teleport(
            scene.world, id,
            {pointFrom(ARG(x), ARG(y), ARG(z)),
             rotationMeant(scene.world, id, vectorFrom(ARG(pitch), ARG(yaw), ARG(roll)))});
    });
}

float NWPHX_CALL phBodyGetX(int body) {
    return readPose(__func__, body,
                    [](const WorldPose& pose) { return static_cast<float>(pose.position.x()); });
}

float NWPHX_CALL phBodyGetY(int body) {
    return readPose(__func__, body,
                    [](const WorldPose& pose) { return static_cast<float>(pose.position.y()); });
}

float NWPHX_CALL phBodyGetZ(int body) {
    return readPose(__func__, body,
                    [](const WorldPose& pose) { return static_cast<float>(pose.position.z()); });
}

float NWPHX_CALL phBodyGetPitch(int body) {
    return readPose(__func__, body, [](const WorldPose& pose) { return pitchOf(pose.rotation); });
}

float NWPHX_CALL phBodyGetYaw(int body) {
    return readPose(__func__, body, [](const WorldPose& pose) { return yawOf(pose.rotation); });
}

float NWPHX_CALL phBodyGetRoll(int body) {
    return readPose(__func__, body, [](const WorldPose& pose) { return rollOf(pose.rotation); });
}

int NWPHX_CALL phBodyGetMatrix(int body, float* matrix) {
    return readPose(__func__, body, [&](const WorldPose& pose) { return writeMatrix(pose, ARG(matrix)); });
}

int NWPHX_CALL phBodyGetDrawnMatrix(int body, float* matrix) {
    return withScene(__func__, [&](Scene& scene) {
        return writeMatrix(drawnPose(scene.world, scene.bodyOrFloorFrom(ARG(body))), ARG(matrix));
    });
}

void NWPHX_CALL phBodySetEntity(int body, int entity) {
    withScene(__func__, [&](Scene& scene) {
        const BodyId id = scene.bodyFrom(ARG(body));
        // Worded first, for "out of memory" must mean that nothing was stored.
        const Refusal notAnEntity("entity " + std::to_string(entity) +
                                  " is not a Blitz3D entity: it is stored, but will not be moved");
        if (!scene.entities.bind(scene.world, id, entity)) throw Refusal(notAnEntity);
    });
}

int NWPHX_CALL phBodyGetEntity(int body) {
    return withScene(__func__,
                     [&](Scene& scene) { return scene.entities.valueOf(scene.bodyOrFloorFrom(ARG(body))); });
}
