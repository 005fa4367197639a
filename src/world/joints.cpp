#include "world/joints.hpp"

#include "world/activity.hpp"
#include "world/surfaces.hpp"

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
    if (body.isStatic()) {
        Vec3d anchor = body.pose.position + body.pose.rotation.cast<double>().normalized() * frame.position;
        if (body.kinematic) end.velocity = {body.velocityAt(anchor), body.omega};
        return anchor;
    }
    end.lever = body.pose.rotation * (frame.position - body.massCentre.cast<double>()).cast<float>();
    end.velocity = {body.velocity, body.omega};
    end.mass = body.mass;
    end.momentX = static_cast<float>(std::min(body.mass * body.inertiaOverMass(0, 0), 1e30));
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
    reviewIdleness(world, id);
    reviewCollision(world, a.body, b.body);
    return id;
}

void destroyJoint(World& world, JointId id) {
    jointChanged(world, id);
    const BodyId a = world.joints[id].a;
    const BodyId b = world.joints[id].b;
    for (const BodyId body : {a, b}) {
        if (body == BodyId::None) continue;
        if (world.joints[id].idle) --world.bodies[body].idleJoints;
        std::vector<JointId>& joints = world.bodies[body].joints;
        joints.erase(std::prev(std::find(joints.rbegin(), joints.rend(), id).base()));
    }
    world.joints.remove(id);
    reviewCollision(world, a, b);
}

void reviewIdleness(World& world, JointId id) {
    JointLink& link = world.joints[id];
    const auto isDisabled = [&](BodyId body) { return body != BodyId::None && !world.bodies[body].enabled; };
    const bool idle = link.broken || isDisabled(link.a) || isDisabled(link.b);
    if (std::exchange(link.idle, idle) == idle) return;
    for (const BodyId body : {link.a, link.b}) {
        if (body != BodyId::None) idle ? ++world.bodies[body].idleJoints : --world.bodies[body].idleJoints;
    }
    link.memory.rows = {};
    link.memory.meanForce.setZero();
    jointChanged(world, id);
    reviewCollision(world, link.a, link.b);
}

JointPose jointPose(const World& world, const JointLink& link) {
    JointPose pose;
    pose.gap = (locateEnd(world, link.a, link.frameA, pose.a) - locateEnd(world, link.b, link.frameB, pose.b))
                   .cast<float>();
    return pose;
}

void jointChanged(World& world, JointId id) {
    world.joints[id].memory.disturbed = true;
    wakeJoint(world, id);
}

void jointAimed(World& world, JointId id) {
    world.joints[id].memory.aimed = true;
    jointChanged(world, id);
}

void wakeJoint(World& world, JointId id) {
    wake(world, world.joints[id].a);
    wake(world, world.joints[id].b);
}

bool rouseJoint(World& world, JointId id) {
    bool moves = false;
    for (const BodyId body : {world.joints[id].a, world.joints[id].b}) {
        if (body == BodyId::None || world.bodies[body].isStatic()) continue;
        rouse(world, body);
        moves = moves || world.bodies[body].isMoving();
    }
    return moves;
}

bool turnJointFrames(World& world, JointId id, const Quat& rotation) {
    const auto turn = [&](BodyId body, WorldPose& frame) {
        const Quat turned = frameInBody(world, {body, {.rotation = rotation}}).rotation;
        return std::exchange(frame.rotation, turned).coeffs() != turned.coeffs();
    };
    JointLink& link = world.joints[id];
    const bool turnedA = turn(link.a, link.frameA);
    return turn(link.b, link.frameB) || turnedA;
}

void setJointCollides(World& world, JointId id, bool collide) {
    JointLink& link = world.joints[id];
    link.collide = collide;
    reviewCollision(world, link.a, link.b);
}

void setJointStiffness(World& world, JointId id, float stiffness) {
    const float share = std::clamp(stiffness, 0.0F, 1.0F);
    if (std::exchange(world.joints[id].memory.givenStiffness, share) != share) jointChanged(world, id);
}

}  // namespace nwphx
