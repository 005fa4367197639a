// What meets what: groups and triggers.
#include "api/guard.hpp"
#include "nwphx.h"
#include "world/surfaces.hpp"
#include "world/triggers.hpp"

using namespace nwphx;

void NWPHX_CALL phBodySetGroup(int body, int group, int mask) {
    withScene(__func__, [&](Scene& scene) {
        setGroups(scene.world, scene.bodyOrFloorFrom(ARG(body)),
                  {static_cast<std::uint32_t>(group), static_cast<std::uint32_t>(mask)});
    });
}

int NWPHX_CALL phBodyGetGroup(int body) {
    return readBody(__func__, body, [](const Body& state) { return static_cast<int>(state.groups.group); });
}

int NWPHX_CALL phBodyGetMask(int body) {
    return readBody(__func__, body, [](const Body& state) { return static_cast<int>(state.groups.mask); });
}

void NWPHX_CALL phBodySetCollidesWith(int body1, int body2, int enabled) {
    withScene(__func__, [&](Scene& scene) {
        const BodyId a = scene.bodyOrFloorFrom(ARG(body1));
        const BodyId b = scene.bodyOrFloorFrom(ARG(body2));
        if (a == b) refuse("body1 and body2", "are the same body");
        setCollidesWith(scene.world, a, b, enabled != 0);
    });
}

void NWPHX_CALL phBodySetTrigger(int body, int enabled) {
    changeBody(__func__, body, [&](World& world, BodyId id) {
        if (enabled != 0 && !world.bodies[id].shape->isSolid())
            refuse(ARG(body), "is neither convex nor a compound");
        if (enabled != 0 && world.bodies[id].character)
            refuse(ARG(body), "is a character, which cannot be a trigger");
        setTrigger(world, id, enabled != 0);
    });
}

int NWPHX_CALL phBodyGetTrigger(int body) {
    return readBody(__func__, body, [](const Body& state) { return state.trigger ? 1 : 0; });
}
