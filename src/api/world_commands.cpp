// The world as a whole.
#include "api/guard.hpp"
#include "nwphx.h"
#include "world/clock.hpp"
#include "world/forces.hpp"
#include "world/step.hpp"

using namespace nwphx;

namespace {

constexpr float shortestStep = 1.0F / 600;
constexpr float longestStep = 1.0F / 60;
constexpr float longestUpdate = 10;

void prepareSteps(Scene& scene) {
    World& world = scene.world;
    scene.entities.reserveFor(world);
    world.settings.simd = library.options.simd;
    world.settings.threads = library.options.threads;
    world.events.trim();
}

void redraw(Scene& scene) {
    scene.entities.follow(scene.world, scene.world.clock.redrawn);
    noteDrawn(scene.world);
}

}  // namespace

void NWPHX_CALL phWorldCreate(int plane) {
    guarded(__func__, [&] { library.scene = std::make_unique<Scene>(library.handleCounter, plane != 0); });
}

void NWPHX_CALL phWorldCreateWithKey(int plane, const char* /*key*/) {
    phWorldCreate(plane);
}

void NWPHX_CALL phWorldDestroy() {
    guarded(__func__, [] { library.scene.reset(); });
}

void NWPHX_CALL phWorldStep(float seconds) {
    withScene(__func__, [&](Scene& scene) {
        const float length = std::clamp(numberFrom(ARG(seconds)), shortestStep, longestStep);
        prepareSteps(scene);
        if (scene.world.clock.interpolates) {
            stopInterpolating(scene.world);
            redraw(scene);
        }
        step(scene.world, length);
        scene.entities.follow(scene.world, scene.world.moved);
    });
}

int NWPHX_CALL phWorldUpdate(float seconds) {
    return withScene(__func__, [&](Scene& scene) {
        const float elapsed = numberFrom(ARG(seconds));
        prepareSteps(scene);
        const int steps = advanceClock(scene.world, elapsed);
        redraw(scene);
        return steps;
    });
}

void NWPHX_CALL phWorldSetUpdateStep(float step, float maxSeconds) {
    withScene(__func__, [&](Scene& scene) {
        const float length = std::clamp(numberFrom(ARG(step)), shortestStep, longestStep);
        setClock(scene.world, length, std::clamp(numberFrom(ARG(maxSeconds)), length, longestUpdate));
    });
}

void NWPHX_CALL phWorldSetGravity(float gx, float gy, float gz) {
    withScene(__func__,
              [&](Scene& scene) { setGravity(scene.world, vectorFrom(ARG(gx), ARG(gy), ARG(gz))); });
}

void NWPHX_CALL phWorldSetSize(float x1, float y1, float z1, float x2, float y2, float z2) {
    withScene(__func__, [&](Scene& scene) {
        const Vec3 corner = vectorFrom(ARG(x1), ARG(y1), ARG(z1));
        const Vec3 opposite = vectorFrom(ARG(x2), ARG(y2), ARG(z2));
        setWorldBox(scene.world, Aabb(corner).extend(opposite));
    });
}

void NWPHX_CALL phWorldSetSolverModel(int model) {
    withScene(__func__, [&](Scene& scene) { scene.world.settings.model = std::max(model, 0); });
}

void NWPHX_CALL phWorldSetFrictionModel(int model) {
    withScene(__func__, [&](Scene& scene) { scene.world.settings.frictionFromLastStep = model != 0; });
}

void NWPHX_CALL phWorldMagnetize(float x, float y, float z, float radius, float a0, float a1, float a2,
                                 float maxForce) {
    withScene(__func__, [&](Scene& scene) {
        magnetize(scene.world, {.point = pointFrom(ARG(x), ARG(y), ARG(z)),
                                .radius = std::abs(numberFrom(ARG(radius))),
                                .constant = numberFrom(ARG(a0)),
                                .inverse = numberFrom(ARG(a1)),
                                .inverseSquare = numberFrom(ARG(a2)),
                                .cap = numberFrom(ARG(maxForce))});
    });
}
