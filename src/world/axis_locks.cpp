#include "world/axis_locks.hpp"

#include <algorithm>

#include "joints/axis_lock.hpp"
#include "world/activity.hpp"
#include "world/joints.hpp"

namespace nwphx {
namespace {

JointId lockJointOf(const World& world, BodyId id) {
    return *std::ranges::find_if(world.bodies[id].joints, [&](JointId joint) {
        return dynamic_cast<const AxisLockJoint*>(&*world.joints[joint].joint) != nullptr;
    });
}

}  // namespace

// Eliminating an axis leaves the response of the others with that one held.
void lockTurning(Mat3& inverseInertia, unsigned axes) {
    for (int i = 0; i < 3; ++i) {
        if ((axes >> i & 1U) == 0) continue;
        const Vec3 column = inverseInertia.col(i);
        if (column[i] > 1e-6F * inverseInertia.trace())
            inverseInertia -= column * (column / column[i]).transpose();
        inverseInertia.col(i).setZero();
        inverseInertia.row(i).setZero();
    }
    inverseInertia.diagonal() = inverseInertia.diagonal().cwiseMax(0.0F);
}

void lockAxes(World& world, BodyId id, const AxisLocks& locks) {
    Body& body = world.bodies[id];
    if (locks == body.locks) return;
    if (locks.linear != body.locks.linear) {
        const JointId former = body.locks.linear != 0 ? lockJointOf(world, id) : JointId::None;
        if (locks.linear != 0) {
            auto joint = std::make_unique<AxisLockJoint>();
            joint->axes = locks.linear;
            createJoint(world, std::move(joint), {id, {body.centre()}}, {BodyId::None, {body.centre()}});
        }
        if (former != JointId::None) destroyJoint(world, former);
    }
    body.locks = locks;
    wake(world, id);
    if (body.isStatic()) return;
    body.velocity = withoutAxes(body.velocity, locks.linear);
    body.omega = withoutAxes(body.omega, locks.angular);
}

void anchorLocks(World& world, BodyId id) {
    JointLink& link = world.joints[lockJointOf(world, id)];
    link.frameA.position = world.bodies[id].massCentre.cast<double>();
    link.frameB.position = world.bodies[id].centre();
    link.memory.rows = {};
}

}  // namespace nwphx
