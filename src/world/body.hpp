#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/pose.hpp"
#include "base/twist.hpp"
#include "collision/box_tree.hpp"
#include "shapes/shape.hpp"
#include "world/materials.hpp"
#include "world/tread.hpp"

namespace nwphx {

enum class BodyId : std::uint32_t { None = UINT32_MAX };
enum class ContactId : std::uint32_t {};
enum class JointId : std::uint32_t { None = UINT32_MAX };

/// So that state stays finite. Units, and radians, a second.
inline constexpr float greatestSpeed = 100000;
inline constexpr float greatestSpin = 2000;

struct Water {
    Vec3d point;  ///< on the surface
    Vec3 normal;  ///< unit, out of the water
    float density;
    float linearDamping;  ///< a rate per second when wholly submerged; not negative
    float angularDamping;
    float linearDrag = 0;   ///< force for a unit of velocity, on a body that is wet at all
    float angularDrag = 0;  ///< torque for a radian a second

    /// Newton 1.53 ignored the dampings, and gave every wet body these.
    [[nodiscard]] Water withNewtonDrag() const { return {point, normal, density, 0, 0, 10, 2}; }

    bool operator==(const Water&) const = default;
};

/// Newton's coefficients, from 0 to 1.
struct Damping {
    float linear;
    float angular;
};

struct SleepThreshold {
    float speed = 0.015F;
    float spin = 0.015F;  ///< radians a second
    int steps = 20;

    bool operator==(const SleepThreshold&) const = default;
};

enum class Activity : std::uint8_t {
    Awake,
    Asleep,   ///< fell asleep by itself; wakes at whatever could move it
    Frozen,   ///< put to sleep by the game; static to its neighbours until it is pushed or hit
    Outside,  ///< beyond the world's box, or disabled
};

/// The lengths that follow from a body's shape and centre of mass.
struct Extent {
    float size = infinity;  ///< about the inner radius: tolerances scale with it
    float reach = 0;        ///< from the centre of mass to the farthest point
    float bulge = 0;        ///< the most that turning can move the surface outward
    bool roundAboutY = false;
    bool rocks = false;  ///< its curves move the point of contact from under the centre of mass as it turns
};

/// A jolt shorter than this, over the body's size, is left for the next step to find.
inline constexpr float leastJolt = 0.2F;

/// What an awake or driven body is about to do in the step under way, as far as collision needs to know.
struct Flight {
    Vec3 motion = Vec3::Zero();  ///< of the centre of mass
    Vec3 jolt = Vec3::Zero();    ///< the further motion that a foreseen impact would cause
    float swing = 0;             ///< how far turning may move the surface outward
    float sag = 0;               ///< how far it would fall if its support gave way
    Vec3 gravity = Vec3::Zero();
    Twist acceleration{};      ///< from everything but gravity
    Twist velocity{};          ///< after damping
    bool crushed = false;      ///< is deep in a static body
    bool buoyed = false;       ///< the solver must give it the lift of its water
    bool driven = false;       ///< is kinematic, and moves
    Vec3 turn = Vec3::Zero();  ///< of a driven body
};

/// A body's place in the broad phase.
struct Proxy {
    Aabb reach;   ///< all that it may touch in the step under way
    Aabb fat;     ///< in the tree
    Aabb bounds;  ///< tight, at the present pose
    BoxTree::Leaf leaf = BoxTree::Leaf::None;
    bool inStaticTree = false;
    bool seeksPairs = false;  ///< the fat box has changed since it was last matched against the others
};

/// A body's way toward sleep.
struct Rest {
    SleepThreshold threshold;
    bool autoSleep = true;
    bool settled = false;  ///< has been quiet for a whole count of steps
    int steps = 0;
    Twist velocity;              ///< when the count began
    BodyId next = BodyId::None;  ///< the ring of bodies that fell asleep together
    BodyId previous = BodyId::None;
};

/// The substeps that a body's island took, kept for a while so that their number does not flicker.
struct Effort {
    int substeps = 0;
    int stepsHeld = 0;
};

/// How a body moved in the last step, unless the game has placed it since.
struct Trail {
    Vec3 shift = Vec3::Zero();  ///< of the local origin
    Quat turn = Quat::Identity();

    [[nodiscard]] bool isEmpty() const { return shift.isZero(0) && turn.vec().isZero(0); }
};

/// Axes of the world, as `withoutAxes` takes them.
struct AxisLocks {
    static constexpr std::uint8_t all = 7;

    std::uint8_t linear = 0;
    std::uint8_t angular = 0;

    [[nodiscard]] bool any() const { return (linear | angular) != 0; }
    [[nodiscard]] Twist allowed(const Twist& twist) const {
        return {withoutAxes(twist.linear, linear), withoutAxes(twist.angular, angular)};
    }
    bool operator==(const AxisLocks&) const = default;
};

/// Two bodies meet if each one's group has a bit of the other's mask.
struct Groups {
    std::uint32_t group = 1;
    std::uint32_t mask = UINT32_MAX;

    [[nodiscard]] bool meets(const Groups& other) const {
        return (group & other.mask) != 0 && (other.group & mask) != 0;
    }
    bool operator==(const Groups&) const = default;
};

/// Leaves an inverse inertia with the response that remains where some axes cannot turn.
void lockTurning(Mat3& inverseInertia, unsigned axes);

/// Read any member; change one through the functions of world/, unless it is marked as free to set.
struct Body {
    // What each of its contacts reads in each step comes first, to share cache lines.
    int awakeIndex = -1;   ///< into World::awake
    int placedIndex = -1;  ///< into World::placed
    float mass = 0;        ///< 0 is static
    Activity activity = Activity::Awake;
    bool supported = false;  ///< a contact or joint bore on it in the last step
    MaterialId material = 0;
    Proxy proxy;
    Extent extent;
    Vec3d worldCentre = Vec3d::Zero();  ///< of mass
    WorldPose pose;                     ///< of the local origin
    Flight flight;
    Vec3 velocity = Vec3::Zero();  ///< of the centre of mass
    Vec3 omega = Vec3::Zero();     ///< radians a second, in world axes
    std::optional<Tread> tread;    ///< free to set
    bool character = false;
    AxisLocks locks;

    ShapePtr shape;
    bool feelsGravity = true;
    bool continuous = false;    ///< free to set
    bool visibleToRays = true;  ///< free to set
    bool watched = false;       ///< all its contacts are in World::watched
    bool destroyed = false;     ///< and kept until the next step, for the contact reports that name it
    bool enabled = true;        ///< else it is Outside, and in no tree
    bool kinematic = false;     ///< static, but for the motion that the game gives it
    bool trigger = false;
    bool sharesTag = false;     ///< has carried or been carried
    bool knownOutside = false;  ///< an event has told that it left the world
    bool redrawn = false;       ///< is in Clock::redrawn
    Groups groups;
    std::vector<BodyId> neighbours;  ///< the other body of each of `contacts`
    std::vector<ContactId> contacts;
    std::vector<JointId> joints;
    std::size_t idleJoints = 0;     ///< of those
    BodyId carrier = BodyId::None;  ///< see carry()
    std::vector<BodyId> carried;
    std::vector<BodyId> ignored;  ///< it does not collide with these, nor they with it

    Vec3 massCentre = Vec3::Zero();             ///< in body coordinates
    Mat3d inertiaOverMass = Mat3d::Identity();  ///< in body axes; a moment of 0 locks its axis
    Mat3 inverseInertiaOverMass = Mat3::Identity();
    double volume = 0;

    Twist load;  ///< force and torque for the next step
    Trail trail;
    Twist heldLoad;         ///< the mean over the time that the Clock has left over
    float dormantMass = 0;  ///< of a kinematic body
    float linearDamping = 0.1045F;
    float angularDamping = 0.1045F;
    float dampingsPerSecond = 0;  ///< free to set; 0 is once a step
    Rest rest;
    Effort effort;
    std::optional<Water> water;
    std::optional<WorldPose> steppedPose;  ///< a static body's, in the last step
    std::int32_t tag = 0;                  ///< free to set: the owner's name for the body

    [[nodiscard]] bool isStatic() const { return mass == 0; }

    /// Whether the next step simulates it.
    [[nodiscard]] bool isMoving() const { return awakeIndex >= 0; }

    [[nodiscard]] bool isPlaced() const { return placedIndex >= 0; }
    [[nodiscard]] bool isJointed() const { return joints.size() > idleJoints; }
    [[nodiscard]] float givenMass() const { return kinematic ? dormantMass : mass; }

    [[nodiscard]] const Vec3d& centre() const { return worldCentre; }
    [[nodiscard]] Vec3 velocityAt(const Vec3d& point) const {
        return velocity + omega.cross((point - centre()).cast<float>());
    }

    /// Of a dynamic body, in world axes.
    [[nodiscard]] Mat3 inverseInertia() const {
        const Mat3 axes = pose.rotation.toRotationMatrix();
        const Mat3 half = axes * (inverseInertiaOverMass * inverseMass());
        Mat3 inverse = half * axes.transpose();
        if (locks.angular != 0) lockTurning(inverse, locks.angular);
        return inverse;
    }
    [[nodiscard]] float inverseMass() const { return 1 / std::max(mass, 1e-18F); }

    /// Its inverse mass as its neighbours feel it: 0 if it is held still.
    [[nodiscard]] float mobility() const {
        return isStatic() || activity == Activity::Frozen || activity == Activity::Outside ? 0
                                                                                           : inverseMass();
    }
};

/// How a point of a driven body moves in the step under way.
inline Vec3 drivenMotionAt(const Body& body, const Vec3d& point) {
    const Vec3 swung = body.flight.turn.cross((point - body.centre()).cast<float>());
    return body.flight.motion + clampedLength(swung, greatestSpeed / 60);
}

/// How A is expected to move against B in the step under way.
inline Vec3 relativeMotion(const Body& a, const Body& b) {
    const Vec3 ofB = b.flight.driven ? drivenMotionAt(b, a.centre()) : b.flight.motion + b.flight.jolt;
    return (a.flight.motion + a.flight.jolt) - ofB;
}

}  // namespace nwphx
