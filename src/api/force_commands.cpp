// What pushes bodies: forces, impulses, gravity and water.
#include "api/guard.hpp"
#include "nwphx.h"
#include "world/bodies.hpp"
#include "world/forces.hpp"

using namespace nwphx;

void NWPHX_CALL phBodyAddForce(int body, float fx, float fy, float fz) {
    changeBody(__func__, body,
               [&](World& world, BodyId id) { addForce(world, id, vectorFrom(ARG(fx), ARG(fy), ARG(fz))); });
}

void NWPHX_CALL phBodyAddRelForce(int body, float fx, float fy, float fz) {
    changeBody(__func__, body, [&](World& world, BodyId id) {
        addForce(world, id, world.bodies[id].pose.rotation * vectorFrom(ARG(fx), ARG(fy), ARG(fz)));
    });
}

void NWPHX_CALL phBodyAddForceAtPos(int body, float fx, float fy, float fz, float x, float y, float z) {
    changeBody(__func__, body, [&](World& world, BodyId id) {
        addForceAt(world, id, vectorFrom(ARG(fx), ARG(fy), ARG(fz)), pointFrom(ARG(x), ARG(y), ARG(z)));
    });
}

void NWPHX_CALL phBodyAddRelForceAtRelPos(int body, float fx, float fy, float fz, float x, float y, float z) {
    changeBody(__func__, body, [&](World& world, BodyId id) {
        const WorldPose& pose = world.bodies[id].pose;
        addForceAt(world, id, pose.rotation * vectorFrom(ARG(fx), ARG(fy), ARG(fz)),
                   pose * vectorFrom(ARG(x), ARG(y), ARG(z)));
    });
}

void NWPHX_CALL phBodyAddTorque(int body, float tx, float ty, float tz) {
    changeBody(__func__, body,
               [&](World& world, BodyId id) { addTorque(world, id, vectorFrom(ARG(tx), ARG(ty), ARG(tz))); });
}

void NWPHX_CALL phBodyAddRelTorque(int body, float tx, float ty, float tz) {
    changeBody(__func__, body, [&](World& world, BodyId id) {
        addTorque(world, id, world.bodies[id].pose.rotation * vectorFrom(ARG(tx), ARG(ty), ARG(tz)));
    });
}

void NWPHX_CALL phBodyAddImpulse(int body, float x, float y, float z, float vx, float vy, float vz) {
    changeBody(__func__, body, [&](World& world, BodyId id) {
        changeVelocityAt(world, id, pointFrom(ARG(x), ARG(y), ARG(z)), vectorFrom(ARG(vx), ARG(vy), ARG(vz)));
    });
}

void NWPHX_CALL phBodySetGravityMode(int body, int enabled) {
    changeBody(__func__, body, [&](World& world, BodyId id) { setFeelsGravity(world, id, enabled != 0); });
}

int NWPHX_CALL phBodyGetGravityMode(int body) {
    return readBody(__func__, body, [&](const Body& state) { return state.feelsGravity ? 1 : 0; });
}

void NWPHX_CALL phBodySetWater(int body, float x, float y, float z, float nx, float ny, float nz,
                               float density, float linearDamping, float angularDamping) {
    changeBody(__func__, body, [&](World& world, BodyId id) {
        setWater(world, id,
                 Water{.point = pointFrom(ARG(x), ARG(y), ARG(z)),
                       .normal = directionFrom(ARG(nx), ARG(ny), ARG(nz)),
                       .density = nonNegativeFrom(ARG(density)),
                       .linearDamping = std::max(numberFrom(ARG(linearDamping)), 0.0F),
                       .angularDamping = std::max(numberFrom(ARG(angularDamping)), 0.0F)});
    });
}

void NWPHX_CALL phBodyDisableWater(int body) {
    changeBody(__func__, body, [&](World& world, BodyId id) { setWater(world, id, std::nullopt); });
}

void NWPHX_CALL phBodyApplyImpulse(int body, float ix, float iy, float iz, float x, float y, float z) {
    changeBody(__func__, body, [&](World& world, BodyId id) {
        const Vec3d impulse = pointFrom(ARG(ix), ARG(iy), ARG(iz));
        applyImpulse(world, id, impulse,
                     (pointFrom(ARG(x), ARG(y), ARG(z)) - world.bodies[id].centre()).cross(impulse));
    });
}

void NWPHX_CALL phBodyApplyAngularImpulse(int body, float ix, float iy, float iz) {
    changeBody(__func__, body, [&](World& world, BodyId id) {
        applyImpulse(world, id, Vec3d::Zero(), pointFrom(ARG(ix), ARG(iy), ARG(iz)));
    });
}

void NWPHX_CALL phBodyClearForces(int body) {
    changeBody(__func__, body, [](World& world, BodyId id) { world.bodies[id].load = {}; });
}
