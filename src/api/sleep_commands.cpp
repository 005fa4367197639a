// Sleep.
#include "api/guard.hpp"
#include "nwphx.h"
#include "world/sleep.hpp"

using namespace nwphx;

void NWPHX_CALL phBodySetSleep(int body, int asleep) {
    changeBody(__func__, body, [&](World& world, BodyId id) { setFrozen(world, id, asleep != 0); });
}

int NWPHX_CALL phBodyGetSleep(int body) {
    return readBody(__func__, body,
                    [&](const Body& state) { return state.activity == Activity::Awake ? 0 : 1; });
}

void NWPHX_CALL phBodySetAutoSleep(int body, int enabled) {
    changeBody(__func__, body, [&](World& world, BodyId id) { setAutoSleep(world, id, enabled != 0); });
}

void NWPHX_CALL phBodySetAutoSleepTreshold(int body, float speed, float spin, int steps) {
    changeBody(__func__, body, [&](World& world, BodyId id) {
        setSleepThreshold(world, id, {numberFrom(ARG(speed)), numberFrom(ARG(spin)), steps});
    });
}
