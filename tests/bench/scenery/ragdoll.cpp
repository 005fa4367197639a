#include "scenery/ragdoll.hpp"

namespace nwphx::bench {
namespace {

// A capsule, by the centres of its caps.
struct Bone {
    Vector from;
    Vector to;
    float radius;
    float mass;
};

// Angles are in degrees.
struct Socket {
    Vector anchor;
    Vector axis;
    float swing;
    float twist;
};

// Takes everything in the ragdoll's own space. Each method gives the body that it adds.
struct Skeleton {
    int add(const Bone& bone) const {
        const Vector span = bone.to - bone.from;
        const Pose local{0.5F * (bone.from + bone.to), aimY(normalised(span))};
        return world.add({Capsule{bone.radius, length(span) + 2 * bone.radius}, pose * local, bone.mass});
    }

    int addOnBall(int parent, const Bone& bone, const Socket& socket) const {
        const int child = add(bone);
        world.join({.parent = parent,
                    .child = child,
                    .anchor = pose * socket.anchor,
                    .kind = Joint::Kind::LimitedBall,
                    .axis = pose.rotation * socket.axis,
                    .maxSwing = socket.swing * degree,
                    .minTwist = -socket.twist * degree,
                    .maxTwist = socket.twist * degree});
        return child;
    }

    // An elbow or a knee.
    int addOnHinge(int parent, const Bone& bone, Vector anchor, Vector axis) const {
        const int child = add(bone);
        world.join({.parent = parent,
                    .child = child,
                    .anchor = pose * anchor,
                    .kind = Joint::Kind::Hinge,
                    .axis = pose.rotation * axis,
                    .minTwist = -5 * degree,
                    .maxTwist = 130 * degree});
        return child;
    }

    World& world;
    Pose pose;
};

// `side` is -1 or 1.
void addArm(const Skeleton& skeleton, int chest, float side) {
    const auto out = [side](float x) { return Vector{side * x, 1.42F, 0}; };
    const Socket shoulder{out(0.18F), side * unitX, 80, 30};
    const int upperArm = skeleton.addOnBall(chest, {out(0.24F), out(0.43F), 0.055F, 2.5F}, shoulder);
    skeleton.addOnHinge(upperArm, {out(0.53F), out(0.8F), 0.05F, 2}, out(0.48F), -side * unitY);
}

void addLeg(const Skeleton& skeleton, int pelvis, float side) {
    const auto up = [side](float y) { return Vector{side * 0.11F, y, 0}; };
    const Socket hip{up(0.9F), -unitY, 60, 20};
    const int thigh = skeleton.addOnBall(pelvis, {up(0.82F), up(0.56F), 0.08F, 8}, hip);
    skeleton.addOnHinge(thigh, {up(0.43F), up(0.07F), 0.065F, 4.5F}, up(0.49F), unitX);
}

}  // namespace

void addRagdoll(World& world, const Pose& pose) {
    constexpr Bone hips{{-0.07F, 1, 0}, {0.07F, 1, 0}, 0.12F, 12};
    constexpr Bone torso{1.24F * unitY, 1.38F * unitY, 0.14F, 20};
    constexpr Bone head{1.64F * unitY, 1.7F * unitY, 0.1F, 5};
    constexpr Socket waist{1.11F * unitY, unitY, 30, 20};
    constexpr Socket neck{1.53F * unitY, unitY, 40, 45};

    const Skeleton skeleton{world, pose};
    const int pelvis = skeleton.add(hips);
    const int chest = skeleton.addOnBall(pelvis, torso, waist);
    skeleton.addOnBall(chest, head, neck);
    for (const float side : {-1.0F, 1.0F}) {
        addArm(skeleton, chest, side);
        addLeg(skeleton, pelvis, side);
    }
}

void addRagdollHeaps(World& world) {
    world.addLevel({64, 0.5F, bowlHeight});
    for (int layer = 0; layer < 16; ++layer) {
        for (const float z : {-4.0F, 4.0F}) {
            for (const float x : {-4.0F, 4.0F}) {
                const Vector pelvis{x, 1.5F + 0.6F * layer, z};
                const Quaternion heading = rotationAbout(unitY, world.random.within(pi));
                const Quaternion prone = heading * rotationAbout(unitX, pi / 2);
                addRagdoll(world, {pelvis - prone * unitY, prone});
            }
        }
    }
}

}  // namespace nwphx::bench
