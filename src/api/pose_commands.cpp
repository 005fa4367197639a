// Where bodies are, and the entities that follow them.
#include <cstring>

#include "api/angles.hpp"
#include "api/guard.hpp"
#include "nwphx.h"

using namespace nwphx;

namespace {

// The getters round what they give. A game that hands it back means no change, and must wake nothing.

Vec3d positionMeant(const Vec3d& present, const Vec3& given) {
    return (present.cast<float>().array() == given.array()).select(present, given.cast<double>());
}

Quat rotationMeant(const Quat& present, const Vec3& angles) {
    const bool same =
        angles.y() == yawOf(present) && angles.x() == pitchOf(present) && angles.z() == rollOf(present);
    return same ? present : rotationFromAngles(angles.x(), angles.y(), angles.z());
}

}  // namespace

void NWPHX_CALL phBodySetPos(int body, float x, float y, float z) {
    withScene(__func__, [&](Scene& scene) {
        const BodyId id = scene.bodyFrom(ARG(body));
        const Vec3d position =
            positionMeant(scene.world.bodies[id].pose.position, vectorFrom(ARG(x), ARG(y), ARG(z)));
        scene.entities.setPosition(scene.world, id, position);
    });
}

void NWPHX_CALL phBodySetRot(int body, float pitch, float yaw, float roll) {
    withScene(__func__, [&](Scene& scene) {
        const BodyId id = scene.bodyFrom(ARG(body));
        const Quat rotation =
            rotationMeant(scene.world.bodies[id].pose.rotation, vectorFrom(ARG(pitch), ARG(yaw), ARG(roll)));
        scene.entities.setRotation(scene.world, id, rotation);
    });
}

float NWPHX_CALL phBodyGetX(int body) {
    return readBody(__func__, body,
                    [&](const Body& state) { return static_cast<float>(state.pose.position.x()); });
}

float NWPHX_CALL phBodyGetY(int body) {
    return readBody(__func__, body,
                    [&](const Body& state) { return static_cast<float>(state.pose.position.y()); });
}

float NWPHX_CALL phBodyGetZ(int body) {
    return readBody(__func__, body,
                    [&](const Body& state) { return static_cast<float>(state.pose.position.z()); });
}

float NWPHX_CALL phBodyGetPitch(int body) {
    return readBody(__func__, body, [&](const Body& state) { return pitchOf(state.pose.rotation); });
}

float NWPHX_CALL phBodyGetYaw(int body) {
    return readBody(__func__, body, [&](const Body& state) { return yawOf(state.pose.rotation); });
}

float NWPHX_CALL phBodyGetRoll(int body) {
    return readBody(__func__, body, [&](const Body& state) { return rollOf(state.pose.rotation); });
}

int NWPHX_CALL phBodyGetMatrix(int body, float* matrix) {
    return readBody(__func__, body, [&](const Body& state) {
        Eigen::Matrix4f columns = Eigen::Matrix4f::Identity();
        checkWritable(ARG(matrix), columns.size());
        columns.topLeftCorner<3, 3>() = state.pose.rotation.toRotationMatrix();
        columns.topRightCorner<3, 1>() = state.pose.position.cast<float>();
        std::memcpy(static_cast<void*>(matrix), columns.data(), sizeof columns);  // may be unaligned
        return 1;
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
