// The game's own value on a body.
#include "api/guard.hpp"
#include "nwphx.h"

using namespace nwphx;

void NWPHX_CALL phBodySetData(int body, int value) {
    withScene(__func__, [&](Scene& scene) { scene.handles.at(ARG(body), HandleKind::Body).data = value; });
}

int NWPHX_CALL phBodyGetData(int body) {
    return withScene(__func__,
                     [&](Scene& scene) { return scene.handles.at(ARG(body), HandleKind::Body).data; });
}
