#include "checks/checks.hpp"

#include <algorithm>

#include "checks/sampled_part.hpp"
#include "format.hpp"

namespace nwphx::bench {
namespace {

Verdict checkLength(const char* what, float value, float limit) {
    return {value <= limit, format("%s %.1f mm", what, 1000 * value)};
}

bool isLost(const World& world, Vector position, const Region& region) {
    constexpr float maxBurial = 0.1F;  // of the body's origin
    const bool aboveGround = position.y > world.groundHeight(position.x, position.z) - maxBurial;
    return !aboveGround || (region && !region(position));
}

bool areJoined(const World& world, int a, int b) {
    return std::any_of(world.joints.begin(), world.joints.end(), [&](const Joint& joint) {
        return (joint.parent == a && joint.child == b) || (joint.parent == b && joint.child == a);
    });
}

struct BodyPart {
    int body;
    bool moves;
    SampledPart solid;
};

float deepestOverlap(const World& world, const std::vector<BodyPart>& parts) {
    Worst depth;
    for (const auto& [body, moves, solid] : parts) {
        if (!moves) continue;
        const float radius = solid.sampleRadius();
        if (world.land) {
            for (const Vector at : solid.samples()) depth.add(world.groundHeight(at.x, at.z) - at.y + radius);
        }
        for (const BodyPart& other : parts) {
            if (other.body == body || !solid.isNear(other.solid) || areJoined(world, body, other.body))
                continue;
            for (const Vector at : solid.samples()) depth.add(other.solid.depthOf(at, radius));
        }
    }
    return depth.value();
}

// `turn` is the child's from its first pose, as if the parent had kept still.
float anglePastLimits(const Joint& joint, Quaternion turn) {
    const float swing = std::acos(std::clamp(dot(joint.axis, turn * joint.axis), -1.0F, 1.0F));
    const float twist = std::remainder(2 * std::atan2(dot(joint.axis, turn.xyz), turn.w), 2 * pi);
    return std::max({swing - joint.maxSwing, joint.minTwist - twist, twist - joint.maxTwist});
}

}  // namespace

Verdict operator+(const Verdict& a, const Verdict& b) {
    return {a.passed && b.passed, a.figures + ", " + b.figures};
}

Verdict checkStanding(const World& world, float maxShift) {
    Worst shift;
    for (const int body : world.moving)
        shift.add(length(world.engine.pose(body).position - world.bodies.at(body).pose.position));
    return checkLength("moved", shift.value(), maxShift);
}

Verdict checkBodies(const World& world, float maxOverlap, const Region& region) {
    int lost = 0;
    std::vector<BodyPart> parts;
    for (const auto& [number, body] : world.bodies) {
        const Pose pose = world.engine.pose(number);
        const bool moves = body.mass > 0;
        if (moves && isLost(world, pose.position, region)) {
            ++lost;
            continue;
        }
        for (const Part& part : body.shape.parts)
            parts.push_back({number, moves, {part.convex, pose * part.pose}});
    }
    return Verdict{lost == 0, format("%d of %d lost", lost, static_cast<int>(world.moving.size()))} +
           checkLength("overlap", deepestOverlap(world, parts), maxOverlap);
}

void JointErrors::measure(const World& world) {
    // What takes a body's first pose to its present one.
    const auto motion = [&](int body) {
        const Pose first = world.bodies.at(body).pose;
        return world.engine.pose(body) * Pose{toLocal(first, {}), inverse(first.rotation)};
    };
    for (const Joint& joint : world.joints) {
        const Pose parent = motion(joint.parent);
        const Pose child = motion(joint.child);
        gap_.add(length(parent * joint.anchor - child * joint.anchor));
        if (joint.kind != Joint::Kind::Ball)
            pastLimit_.add(anglePastLimits(joint, inverse(parent.rotation) * child.rotation));
    }
}

Verdict JointErrors::checkGaps(float maxGap) const {
    return checkLength("joint gap", gap_.value(), maxGap);
}

Verdict JointErrors::checkLimits(float maxAngle) const {
    return {pastLimit_.value() <= maxAngle, format("%.1f degrees past a limit", pastLimit_.value() / degree)};
}

Verdict checkRagdollJoints(const World& world) {
    JointErrors errors;
    errors.measure(world);
    return errors.checkGaps(0.03F) + errors.checkLimits(15 * degree);
}

}  // namespace nwphx::bench
