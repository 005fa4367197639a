// How bodies move.
#include "api/guard.hpp"
#include "nwphx.h"
#include "world/bodies.hpp"

using namespace nwphx;

void NWPHX_CALL phBodySetVel(int body, float vx, float vy, float vz) {
    changeBody(__func__, body, [&](World& world, BodyId id) {
        setVelocity(world, id, vectorFrom(ARG(vx), ARG(vy), ARG(vz)));
    });
}

float NWPHX_CALL phBodyGetVelX(int body) {
    return readBody(__func__, body, [&](const Body& state) { return state.velocity.x(); });
}

float NWPHX_CALL phBodyGetVelY(int body) {
    return readBody(__func__, body, [&](const Body& state) { return state.velocity.y(); });
}

float NWPHX_CALL phBodyGetVelZ(int body) {
    return readBody(__func__, body, [&](const Body& state) { return state.velocity.z(); });
}

float NWPHX_CALL phBodyGetVelXAtPos(int body, float x, float y, float z) {
    return readBody(__func__, body, [&](const Body& state) {
        return state.velocityAt(pointFrom(ARG(x), ARG(y), ARG(z))).x();
    });
}

float NWPHX_CALL phBodyGetVelYAtPos(int body, float x, float y, float z) {
    return readBody(__func__, body, [&](const Body& state) {
        return state.velocityAt(pointFrom(ARG(x), ARG(y), ARG(z))).y();
    });
}

float NWPHX_CALL phBodyGetVelZAtPos(int body, float x, float y, float z) {
    return readBody(__func__, body, [&](const Body& state) {
        return state.velocityAt(pointFrom(ARG(x), ARG(y), ARG(z))).z();
    });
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
