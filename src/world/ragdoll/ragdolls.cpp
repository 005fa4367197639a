#include "world/ragdoll/ragdolls.hpp"

#include "world/bodies/forces.hpp"
#include "world/bodies/joints.hpp"
#include "world/bodies/motion.hpp"
#include "world/contacts/broad_phase.hpp"

namespace nwphx {
namespace {

bool hasBody(const World& world, const RagdollPart& part) {
    return isAlive(world, part.body) && world.bodies[part.body.id].status.enabled;
}

/// In its parent's body, or else in the world.
WorldPose presentPoseOf(const World& world, const Ragdoll& ragdoll, const RagdollPart& part) {
    const WorldPose& pose = world.bodies[part.body.id].state.pose;
    if (part.parent < 0) return pose;
    return world.bodies[ragdoll.parts[part.parent].body.id].state.pose.toLocal(pose);
}

bool isFollower(const World& world, const Ragdoll& ragdoll, const RagdollPart& part) {
    return ragdoll.follows && isAlive(world, part.body) && world.bodies[part.body.id].isKinematic();
}

void beginBlend(const World& world, const Ragdoll& ragdoll, RagdollPart& part, float seconds) {
    part.blendStart = presentPoseOf(world, ragdoll, part);
    part.blend = seconds > 0 ? 0 : 1;
    part.blendRate = seconds > 0 ? std::min(1 / seconds, tuning::maxSpin) : 0;
}

/// Makes each part kinematic or dynamic, as its power says.
void assignMotion(World& world, Ragdoll& ragdoll, float blendSeconds) {
    for (int i = 0; i < std::ssize(ragdoll.parts); ++i) {
        RagdollPart& part = ragdoll.parts[i];
        if (!isAlive(world, part.body)) continue;
        const bool follows = ragdoll.follows && part.power == 1 &&
                             (i == 0 || isFollower(world, ragdoll, ragdoll.parts[part.parent]));
        if (follows == world.bodies[part.body.id].isKinematic()) continue;
        // It is let go where it is, and not where it was bound for.
        if (!follows) world.kinematics.at(part.body.id).target = world.bodies[part.body.id].state.pose;
        setKinematic(world, part.body.id, follows);
        follows ? beginBlend(world, ragdoll, part, blendSeconds) : seatJoint(world, ragdoll, i);
    }
}

void setServo(World& world, const Ragdoll& ragdoll, int index) {
    const JointId id = jointOfPart(world, ragdoll, index);
    RotaryDrive* const drive = id == JointId::None ? nullptr : rotaryDriveOf(world.joints[id].joint);
    if (drive == nullptr) return;
    const RagdollPart& part = ragdoll.parts[index];
    const JointLink& link = world.joints[id];
    RotaryDrive wanted{drive->friction};
    if (part.power > 0) {
        const auto targetOf = [&](BodyId body) {
            return (body == part.body.id ? part : ragdoll.parts[part.parent]).target.rotation;
        };
        const Quat frameB = targetOf(link.b) * link.frameB.rotation;
        wanted = {drive->friction, square(part.power) * part.strength, tuning::ragdollServoSpin,
                  (frameB.conjugate() * targetOf(link.a) * link.frameA.rotation).normalized()};
    }
    const bool wasOn = drive->isOn();
    if (std::exchange(*drive, wanted) == wanted) return;
    wasOn == drive->isOn() ? wakeJoint(world, id) : jointChanged(world, id);
}

// Muscles alone cannot balance a figure. So a proportional controller of velocity draws each part of one that
// follows to where the animation has it, and bears its weight, as far as the power goes.
void assist(World& world, const Ragdoll& ragdoll, const RagdollPart& part, float seconds) {
    const Body& body = world.bodies[part.body.id];
    const Vec3d target = part.target * body.mass.centre;
    const Vec3 wanted = finiteOrZero(((target - body.centre()) / tuning::assistPositionSeconds +
                                      (part.target.position - part.lastTarget) / seconds)
                                         .cast<float>());
    const Vec3 acceleration =
        (wanted - body.state.velocity) / tuning::assistVelocitySeconds - body.gravityIn(world.gravity);
    const float power = std::min(part.power, ragdoll.parts.front().power);
    addForce(world, part.body.id,
             finiteOrZero(
                 clampedLength(acceleration, tuning::assistGravities * square(power) * ragdoll.acceleration) *
                 body.mass.value));
}

void drive(World& world, Ragdoll& ragdoll, float seconds) {
    bool changed = false;
    for (RagdollPart& part : ragdoll.parts) {
        const float left = part.targetPower - part.power;
        changed = changed || left != 0;
        const float change = part.powerRate * seconds;
        part.power = std::abs(left) <= change ? part.targetPower : part.power + std::copysign(change, left);
        part.blend = std::min(part.blend + part.blendRate * seconds, 1.0F);
    }
    if (changed) {
        assignMotion(world, ragdoll, tuning::ragdollRecoverySeconds);
        flushDirtyBodies(world);  // those that have changed their motion type change their tree
    }
    placeFollowers(world, ragdoll);

    const bool isAssisted = ragdoll.follows && !isFollower(world, ragdoll, ragdoll.parts.front());
    for (int i = 0; i < std::ssize(ragdoll.parts); ++i) {
        RagdollPart& part = ragdoll.parts[i];
        if ((changed || part.power > 0) && hasBody(world, part) && world.bodies[part.body.id].isDynamic()) {
            setServo(world, ragdoll, i);
            if (isAssisted) assist(world, ragdoll, part, seconds);
        }
        part.lastTarget = part.target.position;
    }
}

}  // namespace

JointId jointOfPart(const World& world, const Ragdoll& ragdoll, int part) {
    const RagdollPart& own = ragdoll.parts[part];
    if (part == 0 || !isAlive(world, own.body) || !isAlive(world, ragdoll.parts[own.parent].body))
        return JointId::None;
    // A joint that the game has made may have either body first.
    for (const JointId id : world.bodies[own.body.id].links.joints) {
        if (world.joints[id].other(own.body.id) == ragdoll.parts[own.parent].body.id) return id;
    }
    return JointId::None;
}

void seatJoint(World& world, const Ragdoll& ragdoll, int part) {
    const JointId id = jointOfPart(world, ragdoll, part);
    if (id == JointId::None) return;
    JointLink& link = world.joints[id];
    const WorldPose& poseA = world.bodies[link.a].state.pose;
    const WorldPose frameA = poseA * link.frameA;
    const Quat frameB = worldFrameB(world, link).rotation;
    placeFrameB(world, id, {frameA.position, frameB});

    const float twist = twistOf(frameA.rotation, frameB).value;
    const auto admit = [](Interval& range, float value) {
        range = {std::min(range.min, value), std::max(range.max, value)};
    };
    if (auto* const hinge = std::get_if<HingeJoint>(&link.joint)) {
        link.frameA.rotation =
            (poseA.rotation.conjugate() * frameB * rotationBy(twist * Vec3::UnitX())).normalized();
        admit(hinge->angles, twist);
    } else if (auto* const ball = std::get_if<BallJoint>(&link.joint)) {
        admit(ball->cone, coneOf(frameA.rotation, frameB).value);
        admit(ball->twist, twist);
    }
    link.state.rows = {};
    jointChanged(world, id);
}

void setPower(World& world, Ragdoll& ragdoll, int part, float power, float seconds) {
    assert(power >= 0 && power <= 1 && seconds >= 0);
    for (int i = part; i < std::ssize(ragdoll.parts); ++i) {
        int above = i;
        while (above > part) above = ragdoll.parts[above].parent;
        if (above != part) continue;
        RagdollPart& each = ragdoll.parts[i];
        // A game that asks in every frame must not put the end off.
        if (each.targetPower == power && seconds > 0) continue;
        each.targetPower = power;
        each.powerRate = seconds > 0 ? std::min(std::abs(power - each.power) / seconds, tuning::maxSpin) : 0;
        if (seconds == 0) each.power = power;
    }
    assignMotion(world, ragdoll, tuning::ragdollRecoverySeconds);
    for (int i = part; i < std::ssize(ragdoll.parts); ++i) setServo(world, ragdoll, i);
}

void setFollowing(World& world, Ragdoll& ragdoll, bool follows) {
    ragdoll.follows = follows;
    for (RagdollPart& part : ragdoll.parts) part.power = part.targetPower = follows ? 1 : 0;
    assignMotion(world, ragdoll, 0);
    for (int i = 0; i < std::ssize(ragdoll.parts); ++i) setServo(world, ragdoll, i);
}

void getUp(World& world, Ragdoll& ragdoll, float seconds) {
    setFollowing(world, ragdoll, true);
    for (RagdollPart& part : ragdoll.parts) {
        if (isFollower(world, ragdoll, part)) beginBlend(world, ragdoll, part, seconds);
    }
}

// A blend is of each part's pose in its parent, so that the limbs keep their lengths.
void placeFollowers(World& world, const Ragdoll& ragdoll) {
    const bool blends =
        std::ranges::any_of(ragdoll.parts, [](const RagdollPart& part) { return part.blend < 1; });
    for (const RagdollPart& part : ragdoll.parts) {
        if (!isFollower(world, ragdoll, part)) continue;
        const float share = square(part.blend) * (3 - 2 * part.blend);
        WorldPose pose = part.target;
        if (blends && part.parent < 0) {
            pose = interpolated(part.blendStart, part.target, share);
        } else if (blends && isAlive(world, ragdoll.parts[part.parent].body)) {
            const RagdollPart& parent = ragdoll.parts[part.parent];
            pose = givenPose(world, parent.body.id) *
                   interpolated(part.blendStart, parent.target.toLocal(part.target), share);
        }
        placeBody(world, part.body.id, pose);
    }
}

bool liesFaceUp(const World& world, const Ragdoll& ragdoll) {
    const BodyRef& root = ragdoll.parts.front().body;
    return isAlive(world, root) && (world.bodies[root.id].state.pose.rotation * ragdoll.front).y() > 0;
}

// From its back it sits up to face its feet, and from its belly it rises to face where its head was. Either
// way its right side stays where it is.
std::optional<WorldPose> standingPose(const World& world, const Ragdoll& ragdoll) {
    if (!isAlive(world, ragdoll.parts.front().body)) return std::nullopt;
    const WorldPose& root = world.bodies[ragdoll.parts.front().body.id].state.pose;
    Vec3d soles = root.position;
    for (const RagdollPart& part : ragdoll.parts) {
        if (!isAlive(world, part.body)) continue;
        const Body& body = world.bodies[part.body.id];
        soles.y() = std::min(
            soles.y(), body.state.pose.position.y() + lowestPointOf(*body.shape, body.state.pose.rotation));
    }
    const Vec3 byHead =
        Vec3::UnitY().cross(root.rotation * ragdoll.headward) * (liesFaceUp(world, ragdoll) ? -1 : 1);
    const Quat heading = headingOf(root.rotation * ragdoll.headward.cross(ragdoll.front) + byHead);
    return WorldPose{soles, heading} *
           WorldPose{ragdoll.stance.position.cast<double>(), ragdoll.stance.rotation};
}

Quat headingOf(const Vec3& right) {
    const Vec3 level(right.x(), 0, right.z());
    return level.isZero(1e-6F) ? Quat::Identity()
                               : shortestTurn(Vec3::UnitX(), level.normalized(), Vec3::UnitY());
}

float lowestPointOf(const Shape& solid, const Quat& rotation) {
    const auto* const convex = std::get_if<Convex>(&solid.geometry);
    const auto* const hull = convex != nullptr ? std::get_if<Hull>(convex) : nullptr;
    if (hull == nullptr) return rotated(solid.bounds, rotation).min().y();
    return (rotation * hull->vertices[hull->supportVertex(rotation.conjugate() * -Vec3::UnitY())]).y();
}

void RagdollFeature::prepare(World& world, const StepContext& step) {
    for (auto& [handle, ragdoll] : world.ragdolls) drive(world, ragdoll, step.seconds);
}

}  // namespace nwphx
