#include "world/joints.hpp"

#include "world/activity.hpp"
#include "world/pairs.hpp"

namespace nwphx {
namespace {

WorldPose frameInBody(const World& world, const Attachment& attachment) {
    if (attachment.body == BodyId::None) return attachment.frame;
    const WorldPose& pose = world.bodies[attachment.body].pose;
    return {pose.toLocal(attachment.frame.position), pose.rotation.conjugate() * attachment.frame.rotation};
}

/// Returns the anchor.
Vec3d locateEnd(const World& world, BodyId id, const WorldPose& frame, JointEnd& end) {
    if (id == BodyId::None) {
        end.frame = frame.rotation;
        return frame.position;
    }
    const Body& body = world.bodies[id];
    end.frame = body.pose.rotation * frame.rotation;
    if (body.isStatic())
        return body.pose.position + body.pose.rotation.cast<double>().normalized() * frame.position;
    end.lever = body.pose.rotation * (frame.position - body.massCentre.cast<double>()).cast<float>();
    end.velocity = {body.velocity, body.omega};
    return body.centre() + end.lever.cast<double>();
}

void reviewCollision(World& world, BodyId a, BodyId b) {
    if (a == BodyId::None || b == BodyId::None) return;
    reviewSurfaces(world, world.bodies[a].contacts.size() < world.bodies[b].contacts.size() ? a : b);
}

}  // namespace

JointId createJoint(World& world, std::unique_ptr<Joint> joint, const Attachment& a, const Attachment& b,
                    bool collide) {
    for (const BodyId body : {a.body, b.body}) {
        if (body != BodyId::None) reserveMore(world.bodies[body].joints);
    }
    const JointId id = world.joints.add({.joint = Cloned(std::move(joint)),
                                         .a = a.body,
                                         .b = b.body,
                                         .frameA = frameInBody(world, a),
                                         .frameB = frameInBody(world, b),
                                         .memory = {},
                                         .collide = collide});
    for (const BodyId body : {a.body, b.body}) {
        if (body != BodyId::None) world.bodies[body].joints.push_back(id);
    }
    jointChanged(world, id);
    reviewCollision(world, a.body, b.body);
    return id;
}

void destroyJoint(World& world, JointId id) {
    jointChanged(world, id);
    const BodyId a = world.joints[id].a;
    const BodyId b = world.joints[id].b;
    for (const BodyId body : {a, b}) {
        if (body == BodyId::None) continue;
        std::vector<JointId>& joints = world.bodies[body].joints;
        joints.erase(std::prev(std::find(joints.rbegin(), joints.rend(), id).base()));
    }
    world.joints.remove(id);
    reviewCollision(world, a, b);
}

JointPose jointPose(const World& world, const JointLink& link) {
    JointPose pose;
    pose.gap = (locateEnd(world, link.a, link.frameA, pose.a) - locateEnd(world, link.b, link.frameB, pose.b))
                   .cast<float>();
    return pose;
}

void jointChanged(World& world, JointId id) {
    JointLink& link = world.joints[id];
    link.memory.disturbed = true;
    wake(world, link.a);
    wake(world, link.b);
}

void setJointCollides(World& world, JointId id, bool collide) {
    JointLink& link = world.joints[id];
    link.collide = collide;
    reviewCollision(world, link.a, link.b);
}

void setJointStiffness(World& world, JointId id, float stiffness) {
    const float share = std::clamp(stiffness, 0.0F, 1.0F);
    if (std::exchange(world.joints[id].memory.stiffness, share) != share) jointChanged(world, id);
}

}  // namespace nwphx
