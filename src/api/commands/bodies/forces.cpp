// What pushes bodies: forces, impulses, gravity and water.
#include "world/bodies/forces.hpp"

#include "api/call.hpp"
#include "nwphx.h"
#include "world/bodies/settings.hpp"

using namespace nwphx;

void NWPHX_CALL phBodyAddForce(int body, float fx, float fy, float fz) {
    Call call(__func__);
    const BodyId id = call.body(ARG(body));
    const Vec3 force = call.vector(ARG(fx), ARG(fy), ARG(fz));
    call.run([&](World& world) { addForce(world, id, force); });
}

void NWPHX_CALL phBodyAddRelForce(int body, float fx, float fy, float fz) {
    Call call(__func__);
    const BodyId id = call.body(ARG(body));
    const Vec3 force = call.vector(ARG(fx), ARG(fy), ARG(fz));
    call.run([&](World& world) { addForce(world, id, world.bodies[id].state.pose.rotation * force); });
}

void NWPHX_CALL phBodyAddForceAtPos(int body, float fx, float fy, float fz, float x, float y, float z) {
    Call call(__func__);
    const BodyId id = call.body(ARG(body));
    const Vec3 force = call.vector(ARG(fx), ARG(fy), ARG(fz));
    const Vec3d point = call.point(ARG(x), ARG(y), ARG(z));
    call.run([&](World& world) { addForceAt(world, id, force, point); });
}

void NWPHX_CALL phBodyAddRelForceAtRelPos(int body, float fx, float fy, float fz, float x, float y, float z) {
    Call call(__func__);
    const BodyId id = call.body(ARG(body));
    const Vec3 force = call.vector(ARG(fx), ARG(fy), ARG(fz));
    const Vec3 point = call.vector(ARG(x), ARG(y), ARG(z));
    call.run([&](World& world) {
        const WorldPose& pose = world.bodies[id].state.pose;
        addForceAt(world, id, pose.rotation * force, pose * point);
    });
}

void NWPHX_CALL phBodyAddTorque(int body, float tx, float ty, float tz) {
    Call call(__func__);
    const BodyId id = call.body(ARG(body));
    const Vec3 torque = call.vector(ARG(tx), ARG(ty), ARG(tz));
    call.run([&](World& world) { addTorque(world, id, torque); });
}

void NWPHX_CALL phBodyAddRelTorque(int body, float tx, float ty, float tz) {
    Call call(__func__);
    const BodyId id = call.body(ARG(body));
    const Vec3 torque = call.vector(ARG(tx), ARG(ty), ARG(tz));
    call.run([&](World& world) { addTorque(world, id, world.bodies[id].state.pose.rotation * torque); });
}

void NWPHX_CALL phBodyAddImpulse(int body, float x, float y, float z, float vx, float vy, float vz) {
    Call call(__func__);
    const BodyId id = call.body(ARG(body));
    const Vec3d point = call.point(ARG(x), ARG(y), ARG(z));
    const Vec3 change = call.vector(ARG(vx), ARG(vy), ARG(vz));
    call.run([&](World& world) { changeVelocityAt(world, id, point, change); });
}

void NWPHX_CALL phBodySetGravityMode(int body, int enabled) {
    Call call(__func__);
    const BodyId id = call.body(ARG(body));
    call.run([&](World& world) { setFeelsGravity(world, id, enabled != 0); });
}

int NWPHX_CALL phBodyGetGravityMode(int body) {
    return readBody(__func__, body, [](const Body& state) { return state.settings.feelsGravity ? 1 : 0; });
}

void NWPHX_CALL phBodySetWater(int body, float x, float y, float z, float nx, float ny, float nz,
                               float density, float linearDamping, float angularDamping) {
    Call call(__func__);
    const BodyId id = call.body(ARG(body));
    Water water{.point = call.point(ARG(x), ARG(y), ARG(z)),
                .normal = call.direction(ARG(nx), ARG(ny), ARG(nz)),
                .density = call.nonNegative(ARG(density)),
                .linearDamping = call.raisedToZero(ARG(linearDamping)),
                .angularDamping = call.raisedToZero(ARG(angularDamping))};
    call.run([&](World& world) {
        if (library.followsOriginal(library.options.waterDrag)) water = water.withNewtonDrag();
        setWater(world, id, water);
    });
}

void NWPHX_CALL phBodyDisableWater(int body) {
    Call call(__func__);
    const BodyId id = call.body(ARG(body));
    call.run([&](World& world) { setWater(world, id, std::nullopt); });
}

void NWPHX_CALL phBodyApplyImpulse(int body, float ix, float iy, float iz, float x, float y, float z) {
    Call call(__func__);
    const BodyId id = call.body(ARG(body));
    const Vec3d impulse = call.point(ARG(ix), ARG(iy), ARG(iz));
    const Vec3d point = call.point(ARG(x), ARG(y), ARG(z));
    call.run([&](World& world) {
        applyImpulse(world, id, impulse, (point - world.bodies[id].centre()).cross(impulse));
    });
}

void NWPHX_CALL phBodyApplyAngularImpulse(int body, float ix, float iy, float iz) {
    Call call(__func__);
    const BodyId id = call.body(ARG(body));
    const Vec3d impulse = call.point(ARG(ix), ARG(iy), ARG(iz));
    call.run([&](World& world) { applyImpulse(world, id, Vec3d::Zero(), impulse); });
}

void NWPHX_CALL phBodyClearForces(int body) {
    Call call(__func__);
    const BodyId id = call.body(ARG(body));
    call.run([&](World& world) { clearForces(world, id); });
}
