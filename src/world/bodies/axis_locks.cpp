#include "world/bodies/axis_locks.hpp"

#include <algorithm>

#include "world/bodies/invalidate.hpp"
#include "world/bodies/joints.hpp"

namespace nwphx {
namespace {

JointId lockJointOf(const World& world, BodyId id) {
    const std::vector<JointId>& joints = world.bodies[id].links.joints;
    const auto found =
        std::ranges::find_if(joints, [&](JointId joint) { return isJointOf<AxisLockJoint>(world, joint); });
    assert(found != joints.end());
    return *found;
}

}  // namespace

void lockAxes(World& world, BodyId id, const AxisLocks& locks) {
    Body& body = world.bodies[id];
    if (locks == body.settings.locks) return;
    if (locks.linear != body.settings.locks.linear) {
        const JointId former = body.settings.locks.linear != 0 ? lockJointOf(world, id) : JointId::None;
        if (locks.linear != 0)
            createJoint(world, AxisLockJoint{locks.linear}, {id, {body.centre()}},
                        {BodyId::None, {body.centre()}});
        if (former != JointId::None) destroyJoint(world, former);
    }
    body.settings.locks = locks;
    invalidate(world, id, Change::Setting);
    if (!body.isDynamic()) return;
    body.state.velocity = withoutAxes(body.state.velocity, locks.linear);
    body.state.omega = withoutAxes(body.state.omega, locks.angular);
}

void anchorLocks(World& world, BodyId id) {
    JointLink& link = world.joints[lockJointOf(world, id)];
    link.frameA.position = world.bodies[id].mass.centre.cast<double>();
    link.frameB.position = world.bodies[id].centre();
    link.state.rows = {};
}

}  // namespace nwphx
