// What meets what: groups and triggers.
#include "api/call.hpp"
#include "nwphx.h"
#include "world/bodies/settings.hpp"
#include "world/triggers/triggers.hpp"

using namespace nwphx;

void NWPHX_CALL phBodySetGroup(int body, int group, int mask) {
    Call call(__func__);
    const BodyId id = call.bodyOrFloor(ARG(body));
    const Groups groups{static_cast<std::uint32_t>(group), static_cast<std::uint32_t>(mask)};
    call.run([&](World& world) { setGroups(world, id, groups); });
}

int NWPHX_CALL phBodyGetGroup(int body) {
    return readBody(__func__, body,
                    [](const Body& state) { return static_cast<int>(state.settings.groups.group); });
}

int NWPHX_CALL phBodyGetMask(int body) {
    return readBody(__func__, body,
                    [](const Body& state) { return static_cast<int>(state.settings.groups.mask); });
}

void NWPHX_CALL phBodySetCollidesWith(int body1, int body2, int enabled) {
    Call call(__func__);
    const BodyId a = call.bodyOrFloor(ARG(body1));
    const BodyId b = call.bodyOrFloor(ARG(body2));
    if (a == b) call.refuse("body1 and body2 are the same body");
    call.run([&](World& world) { setCollidesWith(world, a, b, enabled != 0); });
}

void NWPHX_CALL phBodySetTrigger(int body, int enabled) {
    Call call(__func__);
    const BodyId id = enabled != 0 ? call.solid(ARG(body)) : call.body(ARG(body));
    if (call.accepted() && enabled != 0 && call.world().bodies[id].isCharacter())
        call.refuse(ARG(body), " is a character, which cannot be a trigger");
    call.run([&](World& world) { setTrigger(world, id, enabled != 0); });
}

int NWPHX_CALL phBodyGetTrigger(int body) {
    return readBody(__func__, body, [](const Body& state) { return state.settings.trigger ? 1 : 0; });
}
