// Sleep.

#include "api/call.hpp"
#include "nwphx.h"
#include "world/bodies/settings.hpp"

using namespace nwphx;

void NWPHX_CALL phBodySetSleep(int body, int asleep) {
    Call call(__func__);
    const BodyId id = call.body(ARG(body));
    call.run([&](World& world) { setForcedSleep(world, id, asleep != 0); });
}

int NWPHX_CALL phBodyGetSleep(int body) {
    return readBody(__func__, body,
                    [](const Body& state) { return state.status.activity == Activity::Awake ? 0 : 1; });
}

void NWPHX_CALL phBodySetAutoSleep(int body, int enabled) {
    Call call(__func__);
    const BodyId id = call.body(ARG(body));
    call.run([&](World& world) { setAutoSleep(world, id, enabled != 0); });
}

void NWPHX_CALL phBodySetAutoSleepTreshold(int body, float speed, float spin, int steps) {
    Call call(__func__);
    const BodyId id = call.body(ARG(body));
    const SleepThreshold threshold{call.number(ARG(speed)), call.number(ARG(spin)), steps};
    call.run([&](World& world) { setSleepThreshold(world, id, threshold); });
}
