#include "world/bodies/enabling.hpp"

#include "world/bodies/activity.hpp"
#include "world/bodies/invalidate.hpp"
#include "world/bodies/joints.hpp"
#include "world/bodies/proxies.hpp"

namespace nwphx {
namespace {

void leaveTrees(World& world, BodyId id) {
    forFamily(world, id, [&](BodyId each) {
        world.bodies[each].status.enabled = false;
        removeProxy(world, world.bodies[each].proxy);
    });
}

// Each goes back to the tree that it came from, which its contacts still suit. The next step sorts it.
void enterTrees(World& world, BodyId id) try {
    forFamily(world, id, [&](BodyId each) {
        world.bodies[each].status.enabled = true;
        addProxy(world, each, world.bodies[each].proxy.inStaticTree);
    });
} catch (...) {
    leaveTrees(world, id);
    throw;
}

}  // namespace

void setEnabled(World& world, BodyId id, bool enabled) {
    if (world.bodies[id].status.enabled == enabled) return;
    enabled ? enterTrees(world, id) : leaveTrees(world, id);
    forFamily(world, id, [&](BodyId each) {
        invalidate(world, each, Change::Support);
        setActivity(world, each, enabled ? Activity::Awake : Activity::Outside);
        invalidate(world, each, Change::Presence);
        for (const JointId joint : world.bodies[each].links.joints) refreshIdleness(world, joint);
    });
}

}  // namespace nwphx
