// The game's own value on a body.
#include "api/call.hpp"
#include "nwphx.h"

using namespace nwphx;

void NWPHX_CALL phBodySetData(int body, int value) {
    Call call(__func__);
    call.bodyOrFloor(ARG(body));
    call.run([&](Scene& scene) { scene.handles[body].data = value; });
}

int NWPHX_CALL phBodyGetData(int body) {
    Call call(__func__);
    call.bodyOrFloor(ARG(body));
    return call.run([&](const Scene& scene) { return scene.handles[body].data; });
}
