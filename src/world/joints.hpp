// Joints in the world. Either body may be None, the world itself, or static.
#pragma once

#include "world/world.hpp"

namespace nwphx {

/// One end of a new joint.
struct Attachment {
    BodyId body;
    WorldPose frame;  ///< in world space, at the body's present pose
};

/// The bodies differ. They stop colliding unless `collide` is set.
JointId createJoint(World& world, std::unique_ptr<Joint> joint, const Attachment& a, const Attachment& b,
                    bool collide = false);
void destroyJoint(World& world, JointId id);
/// Call after a joint has broken, or one of its bodies has been disabled or enabled.
void reviewIdleness(World& world, JointId id);

template <class Kind>
bool isJointOf(const World& world, JointId id) {
    return dynamic_cast<const Kind*>(&*world.joints[id].joint) != nullptr;
}

template <class Kind>
Kind& jointAs(World& world, JointId id) {
    return static_cast<Kind&>(*world.joints[id].joint);
}

/// The joint's frames at the bodies' present poses, with the velocities of those that are dynamic.
JointPose jointPose(const World& world, const JointLink& link);

/// Call after changing a joint's settings or frames. Wakes its bodies, and has any error that the change made
/// removed without velocity.
void jointChanged(World& world, JointId id);

/// The same for a new goal, such as a limit or a steering angle. The next step reaches it at any stiffness.
void jointAimed(World& world, JointId id);

/// For a change that makes no error, as one of friction.
void wakeJoint(World& world, JointId id);

/// The joint is about to push: wakes its bodies even if they are frozen. False where neither can move.
bool rouseJoint(World& world, JointId id);

/// Gives both frames this rotation in the world, at the present poses. Tells whether that changed them.
bool turnJointFrames(World& world, JointId id, const Quat& rotation);

void setJointCollides(World& world, JointId id, bool collide);

/// Clamped to 0..1.
void setJointStiffness(World& world, JointId id, float stiffness);

}  // namespace nwphx
