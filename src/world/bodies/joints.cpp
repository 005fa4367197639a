#include "world/bodies/joints.hpp"

#include "world/bodies/activity.hpp"
#include "world/bodies/invalidate.hpp"

namespace nwphx {
namespace {

WorldPose frameInBody(const World& world, const Attachment& attachment) {
    if (attachment.body == BodyId::None) return attachment.frame;
    const WorldPose& pose = world.bodies[attachment.body].state.pose;
    return {pose.toLocal(attachment.frame.position), pose.rotation.conjugate() * attachment.frame.rotation};
}

/// Returns the anchor.
Vec3d locateEnd(const World& world, BodyId id, const WorldPose& frame, JointEnd& end) {
    if (id == BodyId::None) {
        end.frame = frame.rotation;
        return frame.position;
    }
    const Body& body = world.bodies[id];
    end.frame = body.state.pose.rotation * frame.rotation;
    if (!body.isDynamic()) {
        Vec3d anchor =
            body.state.pose.position + body.state.pose.rotation.cast<double>().normalized() * frame.position;
        if (body.isKinematic()) end.velocity = {body.velocityAt(anchor), body.state.omega};
        return anchor;
    }
    end.anchor = body.state.pose.rotation * (frame.position - body.mass.centre.cast<double>()).cast<float>();
    end.velocity = {body.state.velocity, body.state.omega};
    end.mass = body.mass.value;
    end.inertiaX = static_cast<float>(std::min(body.mass.value * body.mass.inertiaOverMass(0, 0), 1e30));
    return body.centre() + end.anchor.cast<double>();
}

void refilter(World& world, BodyId a, BodyId b) {
    if (a == BodyId::None || b == BodyId::None) return;
    const bool aHasFewer = world.bodies[a].links.contacts.size() < world.bodies[b].links.contacts.size();
    invalidate(world, aHasFewer ? a : b, Change::Filter);
}

/// What a walking carrier lets go flies on at the speed of the walk.
void releaseLoad(World& world, JointLink& link) {
    auto* const grab = std::get_if<GrabJoint>(&link.joint);
    if (grab == nullptr || !world.bodies[link.a].isSimulated()) return;
    Vec3& velocity = world.bodies[link.a].state.velocity;
    velocity = clampedLength(velocity + std::exchange(grab->stride, Vec3::Zero()), tuning::maxSpeed);
}

}  // namespace

JointId createJoint(World& world, const Joint& joint, const Attachment& a, const Attachment& b,
                    bool collide) {
    assert(a.body != b.body);
    for (const BodyId body : {a.body, b.body}) {
        if (body != BodyId::None) reserveMore(world.bodies[body].links.joints);
    }
    const JointId id = world.joints.add({.a = a.body,
                                         .b = b.body,
                                         .collide = collide,
                                         .frameA = frameInBody(world, a),
                                         .frameB = frameInBody(world, b),
                                         .joint = joint});
    for (const BodyId body : {a.body, b.body}) {
        if (body != BodyId::None) world.bodies[body].links.joints.push_back(id);
    }
    jointChanged(world, id);
    refreshIdleness(world, id);
    refilter(world, a.body, b.body);
    return id;
}

void destroyJoint(World& world, JointId id) {
    jointChanged(world, id);
    releaseLoad(world, world.joints[id]);
    const BodyId a = world.joints[id].a;
    const BodyId b = world.joints[id].b;
    for (const BodyId body : {a, b}) {
        if (body == BodyId::None) continue;
        if (world.joints[id].idle) --world.bodies[body].links.idleJoints;
        std::vector<JointId>& joints = world.bodies[body].links.joints;
        joints.erase(std::prev(std::find(joints.rbegin(), joints.rend(), id).base()));
    }
    world.joints.remove(id);
    refilter(world, a, b);
}

void refreshIdleness(World& world, JointId id) {
    JointLink& link = world.joints[id];
    const bool idle = mustIdle(world, link);
    if (std::exchange(link.idle, idle) == idle) return;
    for (const BodyId body : {link.a, link.b}) {
        if (body != BodyId::None)
            idle ? ++world.bodies[body].links.idleJoints : --world.bodies[body].links.idleJoints;
    }
    link.state.rows = {};
    link.state.meanForce.setZero();
    jointChanged(world, id);
    refilter(world, link.a, link.b);
}

JointPose jointPose(const World& world, const JointLink& link) {
    JointPose pose;
    pose.separation =
        (locateEnd(world, link.a, link.frameA, pose.a) - locateEnd(world, link.b, link.frameB, pose.b))
            .cast<float>();
    return pose;
}

void jointChanged(World& world, JointId id) {
    world.joints[id].state.dirty = true;
    wakeJoint(world, id);
}

void jointTargetMoved(World& world, JointId id) {
    world.joints[id].state.targetMoved = true;
    jointChanged(world, id);
}

void wakeJoint(World& world, JointId id) {
    wake(world, world.joints[id].a);
    wake(world, world.joints[id].b);
}

bool forceJointAwake(World& world, JointId id) {
    bool moves = false;
    for (const BodyId body : {world.joints[id].a, world.joints[id].b}) {
        if (body == BodyId::None || !world.bodies[body].isDynamic()) continue;
        forceAwake(world, body);
        moves = moves || world.bodies[body].isSimulated();
    }
    return moves;
}

bool orientJointFrames(World& world, JointId id, const Quat& rotation) {
    const auto orient = [&](BodyId body, WorldPose& frame) {
        const Quat inBody = frameInBody(world, {body, {.rotation = rotation}}).rotation;
        return std::exchange(frame.rotation, inBody).coeffs() != inBody.coeffs();
    };
    JointLink& link = world.joints[id];
    const bool changedA = orient(link.a, link.frameA);
    return orient(link.b, link.frameB) || changedA;
}

void reattachJoint(World& world, JointId id, BodyId body) {
    JointLink& link = world.joints[id];
    assert(body != link.a);
    if (body == link.b) return;
    if (body != BodyId::None) reserveMore(world.bodies[body].links.joints);
    jointChanged(world, id);
    releaseLoad(world, link);
    link.frameB = frameInBody(world, {body, worldFrameB(world, link)});
    const BodyId former = std::exchange(link.b, body);
    if (former != BodyId::None) {
        std::erase(world.bodies[former].links.joints, id);
        if (link.idle) --world.bodies[former].links.idleJoints;
    }
    if (body != BodyId::None) {
        world.bodies[body].links.joints.push_back(id);
        if (link.idle) ++world.bodies[body].links.idleJoints;
    }
    refreshIdleness(world, id);
    jointChanged(world, id);
    refilter(world, link.a, former);
    refilter(world, link.a, body);
}

WorldPose worldFrameB(const World& world, const JointLink& link) {
    if (link.b == BodyId::None) return link.frameB;
    const WorldPose& pose = world.bodies[link.b].state.pose;
    return {pose.position + pose.rotation.cast<double>().normalized() * link.frameB.position,
            pose.rotation * link.frameB.rotation};
}

bool placeFrameB(World& world, JointId id, const WorldPose& frame) {
    JointLink& link = world.joints[id];
    const WorldPose present = worldFrameB(world, link);
    const WorldPose inBody = frameInBody(world, {link.b, frame});
    if (frame.position != present.position) link.frameB.position = inBody.position;
    if (frame.rotation.coeffs() != present.rotation.coeffs()) link.frameB.rotation = inBody.rotation;
    return frame != present;
}

RotaryDrive* rotaryDriveOf(Joint& joint) {
    if (auto* const ball = std::get_if<BallJoint>(&joint)) return &ball->drive;
    auto* const hinge = std::get_if<HingeJoint>(&joint);
    return hinge != nullptr ? &hinge->drive : nullptr;
}

void setJointCollides(World& world, JointId id, bool collide) {
    JointLink& link = world.joints[id];
    link.collide = collide;
    refilter(world, link.a, link.b);
}

void setBreakLimit(World& world, JointId id, float JointLink::*limit, float value) {
    assert(value >= 0);
    world.jointsMayBreak = world.jointsMayBreak || value > 0;
    if (std::exchange(world.joints[id].*limit, value) != value) wakeJoint(world, id);
}

void setJointStiffness(World& world, JointId id, float stiffness) {
    const float share = std::clamp(stiffness, 0.0F, 1.0F);
    if (std::exchange(world.joints[id].state.errorReduction, share) != share) jointChanged(world, id);
}

}  // namespace nwphx
