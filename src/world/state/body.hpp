#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/pose.hpp"
#include "base/twist.hpp"
#include "collision/aabb_tree.hpp"
#include "shapes/shape.hpp"
#include "world/state/body_settings.hpp"

namespace nwphx {

enum class BodyId : std::uint32_t { None = UINT32_MAX };
enum class ContactId : std::uint32_t {};
enum class JointId : std::uint32_t { None = UINT32_MAX };

/// The name that the world's owner has for a body or a joint. Ids are reused, and handles are not.
using Handle = std::int32_t;

/// A weak reference, which can tell that its body is gone: see isAlive.
struct BodyRef {
    BodyId id = BodyId::None;
    Handle handle = 0;

    bool operator==(const BodyRef&) const = default;
};

enum class MotionType : std::uint8_t {
    Static,
    Kinematic,  ///< travels as the game says; static to the broad phase
    Dynamic,
};

enum class Activity : std::uint8_t {
    Awake,
    Asleep,       ///< by its sleep timer; wakes at whatever could move it
    ForcedSleep,  ///< by the game; static to its neighbours until it is pushed or hit
    Outside,      ///< beyond the world's box, or disabled
};

/// The features prepare the contacts of a body with a role: see Feature::prepareContact.
enum class Role : std::uint8_t { None, Character, Tire };

/// What kind of body it is now, and which lists it is in.
struct BodyStatus {
    int awakeIndex = -1;  ///< into World::awake
    int dirtyIndex = -1;  ///< into World::dirty
    MotionType type = MotionType::Static;
    Activity activity = Activity::Awake;
    Role role = Role::None;
    bool supported = false;       ///< a contact or joint bore on it in the last step
    bool lyingLimb = false;       ///< see tuning::limbRollDamping
    bool danglingLimb = false;    ///< see tuning::limbFriction
    bool hovers = false;          ///< a character that flies, dives or climbs, and so feels no gravity
    bool contactsActive = false;  ///< all its contacts are in World::activeContacts
    bool enabled = true;          ///< else it is Outside, and in no tree
    bool destroyed = false;       ///< and kept until the next step, for the contact reports that name it

    bool operator==(const BodyStatus&) const = default;
};

/// A cache: the body's place in the broad phase.
struct Proxy {
    Aabb swept;       ///< all that it may meet in the step under way
    Aabb fat;         ///< in the tree
    Aabb bounds;      ///< tight, at the present pose
    Groups groups{};  ///< its own, or its parent's
    AabbTree::Leaf leaf = AabbTree::Leaf::None;
    bool inStaticTree = false;
    bool moved = false;       ///< the fat AABB has changed since it last looked for pairs
    bool incomplete = false;  ///< it has left some pairs out then, and must look again in each step
    bool clumped = false;     ///< see tuning::clumpIntruders

    bool operator==(const Proxy&) const = default;
};

/// A cache: the lengths that follow from the shape and the centre of mass.
struct Extent {
    float size = infinity;   ///< about the inner radius: tolerances scale with it
    float outerRadius = 0;   ///< from the centre of mass to the farthest point
    float eccentricity = 0;  ///< the farthest that rotation can move the surface outward
    bool roundAboutY = false;
    bool rocks = false;  ///< its curves move the point of contact from under the centre of mass as it rotates

    bool operator==(const Extent&) const = default;
};

/// What the simulation integrates.
struct BodyState {
    Vec3d centre = Vec3d::Zero();  ///< of mass; follows from the pose
    WorldPose pose;                ///< of the local origin
    Vec3 velocity = Vec3::Zero();  ///< of the centre of mass
    Vec3 omega = Vec3::Zero();     ///< radians a second, in world axes

    [[nodiscard]] Twist twist() const { return {velocity, omega}; }
    bool operator==(const BodyState&) const = default;
};

/// For one step: what an awake or kinematic body is about to do, as far as collision needs to know.
struct PredictedMotion {
    Vec3 translation = Vec3::Zero();        ///< of the centre of mass
    Vec3 impactTranslation = Vec3::Zero();  ///< the further one that a predicted impact would cause
    float angularMargin = 0;                ///< how far rotation may move the surface outward
    float arcError = 0;       ///< twice the distance by which the arcs of its surface leave their tangents
    float gravityMargin = 0;  ///< how far it would fall if it lost its support
    Vec3 gravity = Vec3::Zero();
    Twist acceleration{};           ///< from everything but gravity
    Twist velocity{};               ///< after damping
    bool penetratesDeeply = false;  ///< into a static body
    bool needsRows = false;    ///< a feature's force is too stiff to hold for a step: see Feature::addRows
    bool rollsInRows = false;  ///< those rows are of rolling resistance, and not of water
    bool travels = false;      ///< is kinematic, and moves
    Vec3 rotation = Vec3::Zero();  ///< of one that travels, as a rotation vector

    bool operator==(const PredictedMotion&) const = default;
};

struct BodyMass {
    float value = 0;             ///< 0 unless the body is dynamic
    float given = 0;             ///< by the game: a kinematic body keeps it for later
    Vec3 centre = Vec3::Zero();  ///< in body coordinates
    Mat3 inverseInertiaOverMass = Mat3::Identity();
    Mat3d inertiaOverMass = Mat3d::Identity();  ///< in body axes; a moment of 0 locks its axis
    Mat3 inertiaShares = Mat3::Identity() / 3;  ///< that over its trace
    bool precesses = false;                     ///< its moments differ, and none is 0
    double volume = 0;

    bool operator==(const BodyMass&) const = default;
};

/// Its edges in the constraint graph, and its family: see attachChild.
struct BodyLinks {
    std::vector<JointId> joints;
    std::size_t idleJoints = 0;  ///< of those
    std::vector<ContactId> contacts;
    std::vector<BodyId> neighbours;  ///< the other body of each contact
    std::vector<BodyId> ignored;     ///< it does not collide with these, nor they with it
    BodyId parent = BodyId::None;
    std::vector<BodyId> children;
    bool sharesHandle = false;  ///< has had a parent or a child

    bool operator==(const BodyLinks&) const = default;
};

/// Force and torque.
struct ForceAccumulator {
    Twist accumulated;  ///< for the next step
    Twist held;         ///< the mean over the time that the Clock has left over

    bool operator==(const ForceAccumulator&) const = default;
};

/// How a body has moved since it was last far from where it is now: see isJittering.
struct Wander {
    Twist offset;  ///< the sum of its moves
    unsigned steps = 0;
    float peak = 0;        ///< the square of its largest move, in this period
    float formerPeak = 0;  ///< and in the one before

    bool operator==(const Wander&) const = default;
};

struct SleepTimer {
    int steps = 0;
    bool settled = false;  ///< has been quiet for a whole count of steps
    Twist velocity;        ///< when the count began
    Wander wander;
    BodyId next = BodyId::None;  ///< the sleeping island, as a ring
    BodyId previous = BodyId::None;

    void restart() {
        steps = 0;
        settled = false;
    }
    bool operator==(const SleepTimer&) const = default;
};

/// The substeps that a body's island took, kept for a while so that their number does not flicker.
struct SubstepCount {
    int count = 0;
    int stepsHeld = 0;
    bool inTurmoil = false;  ///< see tuning::turmoilShare

    bool operator==(const SubstepCount&) const = default;
};

/// How a body moved in the last step, unless the game has placed it since.
struct DeltaPose {
    Vec3 position = Vec3::Zero();  ///< of the local origin
    Quat rotation = Quat::Identity();

    [[nodiscard]] bool isEmpty() const { return position.isZero(0) && rotation.vec().isZero(0); }
    bool operator==(const DeltaPose&) const = default;
};

/// What one step leaves for the next.
struct BodyHistory {
    DeltaPose deltaPose;
    SleepTimer sleep;
    SubstepCount substeps;
    float surplusEnergy = 0;               ///< over its mass: see Conservation
    float undisturbedSeconds = 0;          ///< since anything last woke it, or would have
    float dampingsPerSecond = 0;           ///< 0 is once a step
    bool knownOutside = false;             ///< an event has told that it left the world
    bool redrawn = false;                  ///< is in Clock::redrawn
    Vec3 rollingTorque = Vec3::Zero();     ///< of rolling resistance: its warm start
    std::optional<WorldPose> steppedPose;  ///< a static body's, in the last step

    bool operator==(const BodyHistory&) const = default;
};

struct Vessel;

/// A body and the water volumes.
struct Immersion {
    Handle volume = 0;           ///< that it is in or just over
    Handle entered = 0;          ///< as the events have told
    std::optional<Water> water;  ///< that volume, as a plane near the body
    float flooding = 0;          ///< the share of its hollow that is full
    bool isSurveyed = false;     ///< its shape has been searched for a hollow
    std::shared_ptr<const Vessel> vessel;

    bool operator==(const Immersion&) const = default;
};

/// Leaves an inverse inertia with the response that remains where some axes cannot rotate.
void lockRotation(Mat3& inverseInertia, unsigned axes);

/// Its parts are grouped by who reads them. What each contact reads in each step comes first, to share cache
/// lines.
struct Body {
    BodyStatus status;
    Proxy proxy;
    Extent extent;
    BodyState state;
    PredictedMotion predicted;
    ShapePtr shape;
    BodyMass mass;
    BodySettings settings;
    BodyLinks links;
    ForceAccumulator forces;
    BodyHistory history;
    Immersion immersion;
    Handle handle = 0;  ///< a child has its parent's

    [[nodiscard]] bool isDynamic() const { return status.type == MotionType::Dynamic; }
    [[nodiscard]] bool isKinematic() const { return status.type == MotionType::Kinematic; }
    [[nodiscard]] bool isCharacter() const { return status.role == Role::Character; }
    /// Whether it is dynamic and awake, so that the next step moves it.
    [[nodiscard]] bool isSimulated() const { return status.awakeIndex >= 0; }
    /// Whether it is awake, and waits while others take their slices.
    [[nodiscard]] bool isParked() const {
        return isDynamic() && status.activity == Activity::Awake && !isSimulated();
    }
    [[nodiscard]] bool isDirty() const { return status.dirtyIndex >= 0; }
    [[nodiscard]] bool isJointed() const { return links.joints.size() > links.idleJoints; }

    /// Its own, or else a volume's.
    [[nodiscard]] const std::optional<Water>& water() const {
        return settings.water ? settings.water : immersion.water;
    }

    /// Whether it falls as the world's gravity says.
    [[nodiscard]] bool fallsAsUsual() const {
        return settings.feelsGravity && settings.gravityScale == 1 && !settings.down && !status.hovers;
    }
    [[nodiscard]] Vec3 gravityIn(const Vec3& ofWorld) const {
        if (!settings.feelsGravity || status.hovers) return Vec3::Zero();
        return (settings.down ? Vec3(*settings.down * ofWorld.norm()) : ofWorld) * settings.gravityScale;
    }

    [[nodiscard]] const Vec3d& centre() const { return state.centre; }
    [[nodiscard]] Vec3 velocityAt(const Vec3d& point) const {
        return state.velocity + state.omega.cross((point - centre()).cast<float>());
    }

    /// Of a dynamic body, in world axes.
    [[nodiscard]] Mat3 inverseInertia() const {
        const Mat3 axes = state.pose.rotation.toRotationMatrix();
        const Mat3 half = axes * (mass.inverseInertiaOverMass * inverseMass());
        Mat3 inverse = half * axes.transpose();
        if (settings.locks.angular != 0) lockRotation(inverse, settings.locks.angular);
        return inverse;
    }
    [[nodiscard]] float inverseMass() const { return 1 / std::max(mass.value, tuning::minMass); }

    /// As its neighbours feel it: 0 if it is held still.
    [[nodiscard]] float contactInverseMass() const {
        const bool held = status.activity == Activity::ForcedSleep || status.activity == Activity::Outside;
        return !isDynamic() || held ? 0 : inverseMass();
    }
    bool operator==(const Body&) const = default;
};

/// How a point of a kinematic body moves in the step under way.
inline Vec3 kinematicTranslationAt(const Body& body, const Vec3d& point) {
    const Vec3 arc = body.predicted.rotation.cross((point - body.centre()).cast<float>());
    return body.predicted.translation + clampedLength(arc, tuning::maxSpeed / 60);
}

/// How A is expected to move against B in the step under way.
inline Vec3 relativeTranslation(const Body& a, const Body& b) {
    const Vec3 ofB = b.predicted.travels ? kinematicTranslationAt(b, a.centre())
                                         : b.predicted.translation + b.predicted.impactTranslation;
    return (a.predicted.translation + a.predicted.impactTranslation) - ofB;
}

}  // namespace nwphx
