// How bodies move.
#include "api/guard.hpp"
#include "nwphx.h"
#include "world/axis_locks.hpp"
#include "world/bodies.hpp"
#include "world/kinematic.hpp"

using namespace nwphx;

namespace {

/// What a character's walk adds to the velocity of its body.
Vec3 strideOf(const World& world, BodyId id) {
    return world.bodies[id].character ? world.characters.at(id).stride : Vec3::Zero();
}

/// `read(const Body&)` gives a velocity.
template <class Read>
float readVelocity(const char* command, int body, int axis, const Read& read) noexcept {
    return withScene(command, [&](Scene& scene) {
        const BodyId id = scene.bodyOrFloorFrom(ARG(body));
        const Body& state = scene.world.bodies[id];
        return state.character ? clampedLength(read(state) + strideOf(scene.world, id), greatestSpeed)[axis]
                               : read(state)[axis];
    });
}

float readCentreVelocity(const char* command, int body, int axis) noexcept {
    return readVelocity(command, body, axis, [](const Body& state) { return state.velocity; });
}

float readPointVelocity(const char* command, int body, int axis, float x, float y, float z) noexcept {
    return readVelocity(command, body, axis, [&](const Body& state) {
        return state.velocityAt(pointFrom(ARG(x), ARG(y), ARG(z)));
    });
}

std::uint8_t axesFrom(int x, int y, int z) {
    return (x != 0 ? 1 : 0) + (y != 0 ? 2 : 0) + (z != 0 ? 4 : 0);
}

}  // namespace

void NWPHX_CALL phBodySetVel(int body, float vx, float vy, float vz) {
    changeBody(__func__, body, [&](World& world, BodyId id) {
        // A game that hands a getter's value back means no change, and must not add the walk to the body.
        const Vec3 given = vectorFrom(ARG(vx), ARG(vy), ARG(vz));
        const Vec3& own = world.bodies[id].velocity;
        setVelocity(world, id, ((own + strideOf(world, id)).array() == given.array()).select(own, given));
    });
}

float NWPHX_CALL phBodyGetVelX(int body) {
    return readCentreVelocity(__func__, body, 0);
}

float NWPHX_CALL phBodyGetVelY(int body) {
    return readCentreVelocity(__func__, body, 1);
}

float NWPHX_CALL phBodyGetVelZ(int body) {
    return readCentreVelocity(__func__, body, 2);
}

float NWPHX_CALL phBodyGetVelXAtPos(int body, float x, float y, float z) {
    return readPointVelocity(__func__, body, 0, x, y, z);
}

float NWPHX_CALL phBodyGetVelYAtPos(int body, float x, float y, float z) {
    return readPointVelocity(__func__, body, 1, x, y, z);
}

float NWPHX_CALL phBodyGetVelZAtPos(int body, float x, float y, float z) {
    return readPointVelocity(__func__, body, 2, x, y, z);
}

void NWPHX_CALL phBodySetOmega(int body, float omegaX, float omegaY, float omegaZ) {
    changeBody(__func__, body, [&](World& world, BodyId id) {
        setOmega(world, id, vectorFrom(ARG(omegaX), ARG(omegaY), ARG(omegaZ)));
    });
}

float NWPHX_CALL phBodyGetOmegaX(int body) {
    return readBody(__func__, body, [&](const Body& state) { return state.omega.x(); });
}

float NWPHX_CALL phBodyGetOmegaY(int body) {
    return readBody(__func__, body, [&](const Body& state) { return state.omega.y(); });
}

float NWPHX_CALL phBodyGetOmegaZ(int body) {
    return readBody(__func__, body, [&](const Body& state) { return state.omega.z(); });
}

void NWPHX_CALL phBodySetDamping(int body, float linear, float angular) {
    changeBody(__func__, body, [&](World& world, BodyId id) {
        setDamping(world, id, numberFrom(ARG(linear)), numberFrom(ARG(angular)));
    });
}

void NWPHX_CALL phBodySetContinuousCollisionMode(int body, int enabled) {
    changeBody(__func__, body, [&](World& world, BodyId id) { world.bodies[id].continuous = enabled != 0; });
}

int NWPHX_CALL phBodyGetContinuousCollisionMode(int body) {
    return readBody(__func__, body, [&](const Body& state) { return state.continuous ? 1 : 0; });
}

void NWPHX_CALL phBodySetKinematic(int body, int enabled) {
    changeBody(__func__, body, [&](World& world, BodyId id) {
        if (enabled != 0 && world.bodies[id].character)
            refuse(ARG(body), "is a character, which cannot be kinematic");
        setKinematic(world, id, enabled != 0);
    });
}

int NWPHX_CALL phBodyGetKinematic(int body) {
    return readBody(__func__, body, [](const Body& state) { return state.kinematic ? 1 : 0; });
}

void NWPHX_CALL phBodyLockAxes(int body, int lockX, int lockY, int lockZ, int lockTurnX, int lockTurnY,
                               int lockTurnZ) {
    changeBody(__func__, body, [&](World& world, BodyId id) {
        const std::uint8_t turning =
            world.bodies[id].character ? AxisLocks::all : axesFrom(lockTurnX, lockTurnY, lockTurnZ);
        lockAxes(world, id, {axesFrom(lockX, lockY, lockZ), turning});
    });
}
