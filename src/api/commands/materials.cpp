// Materials, and how they meet.
#include "api/call.hpp"
#include "nwphx.h"
#include "world/bodies/environment.hpp"
#include "world/bodies/settings.hpp"

using namespace nwphx;

namespace {

void setPairValues(Call& call, IntArgument material1, IntArgument material2, const SurfaceValues& values) {
    const MaterialId a = call.material(material1);
    const MaterialId b = call.material(material2);
    call.run([&](World& world) { setSurface(world, a, b, values); });
}

void setDefaultValues(Call& call, const SurfaceValues& values) {
    call.run([&](World& world) { setDefaultSurface(world, values); });
}

}  // namespace

int NWPHX_CALL phMatCreate() {
    Call call(__func__);
    if (call.accepted())
        call.limit(call.world().materials.count(), limits::materials, "materials");  // 0 is not counted
    return call.run([](World& world) { return static_cast<int>(world.materials.create()); });
}

void NWPHX_CALL phMatSetCollidable(int material1, int material2, int collidable) {
    Call call(__func__);
    setPairValues(call, ARG(material1), ARG(material2), {.collidable = collidable != 0});
}

void NWPHX_CALL phMatSetFriction(int material1, int material2, float staticFriction, float kineticFriction) {
    Call call(__func__);
    const Friction friction{call.number(ARG(staticFriction)), call.number(ARG(kineticFriction))};
    setPairValues(call, ARG(material1), ARG(material2), {.friction = friction});
}

void NWPHX_CALL phMatSetElasticity(int material1, int material2, float elasticity) {
    Call call(__func__);
    setPairValues(call, ARG(material1), ARG(material2), {.restitution = call.number(ARG(elasticity))});
}

void NWPHX_CALL phMatSetSoftness(int material1, int material2, float softness) {
    Call call(__func__);
    setPairValues(call, ARG(material1), ARG(material2), {.softness = call.number(ARG(softness))});
}

void NWPHX_CALL phMatSetDefCollidable(int collidable) {
    Call call(__func__);
    setDefaultValues(call, {.collidable = collidable != 0});
}

void NWPHX_CALL phMatSetDefFriction(float staticFriction, float kineticFriction) {
    Call call(__func__);
    const Friction friction{call.number(ARG(staticFriction)), call.number(ARG(kineticFriction))};
    setDefaultValues(call, {.friction = friction});
}

void NWPHX_CALL phMatSetDefElasticity(float elasticity) {
    Call call(__func__);
    setDefaultValues(call, {.restitution = call.number(ARG(elasticity))});
}

void NWPHX_CALL phMatSetDefSoftness(float softness) {
    Call call(__func__);
    setDefaultValues(call, {.softness = call.number(ARG(softness))});
}

void NWPHX_CALL phBodySetMat(int body, int material) {
    Call call(__func__);
    const BodyId id = call.bodyOrFloor(ARG(body));
    const MaterialId checked = call.material(ARG(material));
    call.run([&](World& world) { setMaterial(world, id, checked); });
}

int NWPHX_CALL phBodyGetMat(int body) {
    return readBody(__func__, body,
                    [](const Body& state) { return static_cast<int>(state.settings.material); });
}
