#include "world/enabling.hpp"

#include "world/activity.hpp"
#include "world/joints.hpp"
#include "world/pairs.hpp"
#include "world/surfaces.hpp"

namespace nwphx {
namespace {

template <class Visit>
void forFamily(World& world, BodyId id, Visit visit) {
    visit(id);
    for (const BodyId part : world.bodies[id].carried) visit(part);
}

void leaveTrees(World& world, BodyId id) {
    forFamily(world, id, [&](BodyId each) {
        world.bodies[each].enabled = false;
        removeProxy(world, world.bodies[each].proxy);
    });
}

// Each goes back to the tree that it came from, which its contacts still suit. The next step sorts it.
void enterTrees(World& world, BodyId id) try {
    forFamily(world, id, [&](BodyId each) {
        world.bodies[each].enabled = true;
        addProxy(world, each, world.bodies[each].proxy.inStaticTree);
    });
} catch (...) {
    leaveTrees(world, id);
    throw;
}

}  // namespace

void setEnabled(World& world, BodyId id, bool enabled) {
    if (world.bodies[id].enabled == enabled) return;
    enabled ? enterTrees(world, id) : leaveTrees(world, id);
    forFamily(world, id, [&](BodyId each) {
        wake(world, each);
        wakeNeighbours(world, each);
        setActivity(world, each, enabled ? Activity::Awake : Activity::Outside);
        world.bodies[each].steppedPose.reset();
        markPlaced(world, each);
        checkWorldBox(world, each);
        reviewSurfaces(world, each);
        for (const JointId joint : world.bodies[each].joints) reviewIdleness(world, joint);
    });
}

}  // namespace nwphx
