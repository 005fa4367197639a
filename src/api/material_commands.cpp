// Materials, and how they meet.
#include "api/guard.hpp"
#include "nwphx.h"
#include "world/bodies.hpp"

using namespace nwphx;

namespace {

void setPair(Scene& scene, IntArgument first, IntArgument second, const SurfaceValues& values) {
    setSurface(scene.world, scene.materialFrom(first), scene.materialFrom(second), values);
}

}  // namespace

int NWPHX_CALL phMatCreate() {
    return withScene(__func__, [&](Scene& scene) {
        checkLimit(scene.world.materials.count(), limits::materials, "materials");  // 0 is not counted
        return static_cast<int>(scene.world.materials.create());
    });
}

void NWPHX_CALL phMatSetCollidable(int material1, int material2, int collidable) {
    withScene(__func__, [&](Scene& scene) {
        setPair(scene, ARG(material1), ARG(material2), {.collidable = collidable != 0});
    });
}

void NWPHX_CALL phMatSetFriction(int material1, int material2, float staticFriction, float kineticFriction) {
    withScene(__func__, [&](Scene& scene) {
        setPair(scene, ARG(material1), ARG(material2),
                {.friction = Friction{numberFrom(ARG(staticFriction)), numberFrom(ARG(kineticFriction))}});
    });
}

void NWPHX_CALL phMatSetElasticity(int material1, int material2, float elasticity) {
    withScene(__func__, [&](Scene& scene) {
        setPair(scene, ARG(material1), ARG(material2), {.elasticity = numberFrom(ARG(elasticity))});
    });
}

void NWPHX_CALL phMatSetSoftness(int material1, int material2, float softness) {
    withScene(__func__, [&](Scene& scene) {
        setPair(scene, ARG(material1), ARG(material2), {.softness = numberFrom(ARG(softness))});
    });
}

void NWPHX_CALL phMatSetDefCollidable(int collidable) {
    withScene(__func__,
              [&](Scene& scene) { setDefaultSurface(scene.world, {.collidable = collidable != 0}); });
}

void NWPHX_CALL phMatSetDefFriction(float staticFriction, float kineticFriction) {
    withScene(__func__, [&](Scene& scene) {
        setDefaultSurface(scene.world, {.friction = Friction{numberFrom(ARG(staticFriction)),
                                                             numberFrom(ARG(kineticFriction))}});
    });
}

void NWPHX_CALL phMatSetDefElasticity(float elasticity) {
    withScene(__func__, [&](Scene& scene) {
        setDefaultSurface(scene.world, {.elasticity = numberFrom(ARG(elasticity))});
    });
}

void NWPHX_CALL phMatSetDefSoftness(float softness) {
    withScene(__func__,
              [&](Scene& scene) { setDefaultSurface(scene.world, {.softness = numberFrom(ARG(softness))}); });
}

void NWPHX_CALL phBodySetMat(int body, int material) {
    withScene(__func__, [&](Scene& scene) {
        const BodyId id = scene.bodyOrFloorFrom(ARG(body));
        setMaterial(scene.world, id, scene.materialFrom(ARG(material)));
    });
}

int NWPHX_CALL phBodyGetMat(int body) {
    return readBody(__func__, body, [&](const Body& state) { return static_cast<int>(state.material); });
}
