// Bodies of several convex parts. A plain compound is given its mass at the end; an Ex one, part by part.
#include "api/guard.hpp"
#include "nwphx.h"

using namespace nwphx;

namespace {

CompoundBuilder& begunCompound(Scene& scene) {
    return begun(scene.compound, "phBodyCompoundBegin");
}

CompoundBuilder& begunCompoundEx(Scene& scene) {
    return begun(scene.compoundEx, "phBodyCompoundExBegin");
}

const Body& solidFrom(Scene& scene, IntArgument handle) {
    const Body& body = scene.world.bodies[scene.bodyFrom(handle)];
    if (!body.shape->isSolid()) refuse(handle, "is neither convex nor a compound");
    return body;
}

}  // namespace

void NWPHX_CALL phBodyCompoundBegin() {
    withScene(__func__, [&](Scene& scene) { scene.compound.emplace(); });
}

void NWPHX_CALL phBodyCompoundAddHull(const float* points, int pointCount) {
    withScene(__func__, [&](Scene& scene) {
        begunCompound(scene).addHull(pointsFrom(ARG(points), ARG(pointCount)), 0);
    });
}

void NWPHX_CALL phBodyCompoundAddBody(int body) {
    withScene(__func__, [&](Scene& scene) { begunCompound(scene).addBody(solidFrom(scene, ARG(body))); });
}

int NWPHX_CALL phBodyCompoundEnd(float mass) {
    return withScene(__func__, [&](Scene& scene) {
        const ShapePtr shape = begunCompound(scene).shape();
        const int body = scene.addBody(shape, spreadThrough(*shape, nonNegativeFrom(ARG(mass))));
        scene.compound.reset();
        return body;
    });
}

void NWPHX_CALL phBodyCompoundExBegin() {
    withScene(__func__, [&](Scene& scene) { scene.compoundEx.emplace(); });
}

void NWPHX_CALL phBodyCompoundExAddHull(const float* points, int pointCount, float mass) {
    withScene(__func__, [&](Scene& scene) {
        begunCompoundEx(scene).addHull(pointsFrom(ARG(points), ARG(pointCount)), nonNegativeFrom(ARG(mass)));
    });
}

void NWPHX_CALL phBodyCompoundExAddHullDens(const float* points, int pointCount, float density) {
    withScene(__func__, [&](Scene& scene) {
        begunCompoundEx(scene).addHullOfDensity(pointsFrom(ARG(points), ARG(pointCount)),
                                                nonNegativeFrom(ARG(density)));
    });
}

void NWPHX_CALL phBodyCompoundExAddBody(int body) {
    withScene(__func__, [&](Scene& scene) { begunCompoundEx(scene).addBody(solidFrom(scene, ARG(body))); });
}

int NWPHX_CALL phBodyCompoundExEnd() {
    return withScene(__func__, [&](Scene& scene) {
        const ShapePtr shape = begunCompoundEx(scene).shape();
        const std::optional<MassProperties> mass = begunCompoundEx(scene).summedMass();
        const int body = scene.addBody(shape, mass ? *mass : spreadThrough(*shape, 0));
        scene.compoundEx.reset();
        return body;
    });
}
