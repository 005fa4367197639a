// How a joint tells the solver what it holds: as a few rows, each one direction of relative motion.
#pragma once

#include <array>

#include "base/twist.hpp"
#include "solver/batches.hpp"

namespace nwphx {

/// One of a joint's two bodies, with the joint's frame in it. World axes throughout.
struct JointEnd {
    Vec3 lever = Vec3::Zero();      ///< from the centre of mass to the frame's origin, the anchor
    Quat frame = Quat::Identity();  ///< the frame's rotation
    Twist velocity;                 ///< at the centre of mass
    float mass = 0;                 ///< 0 is static
    float momentX = 0;              ///< of inertia, about the body's own X
};

struct JointPose {
    JointEnd a, b;
    Vec3 gap = Vec3::Zero();  ///< from anchor B to anchor A
};

/// A direction of relative motion. Its rate is `linear . (vA - vB) + angularA . wA + angularB . wB`.
struct RowAxis {
    Vec3 linear = Vec3::Zero();
    Vec3 angularA = Vec3::Zero();
    Vec3 angularB = Vec3::Zero();

    [[nodiscard]] float rate(const JointPose& pose) const {
        return linear.dot(pose.a.velocity.linear - pose.b.velocity.linear) +
               angularA.dot(pose.a.velocity.angular) + angularB.dot(pose.b.velocity.angular);
    }
};

/// The motion of anchor A away from anchor B along `direction`.
inline RowAxis betweenAnchors(const JointPose& pose, const Vec3& direction) {
    return {direction, pose.a.lever.cross(direction), direction.cross(pose.b.lever)};
}

/// The motion of anchor A along a `direction` that is fixed in body B: the rate of `gap . direction`.
inline RowAxis alongRail(const JointPose& pose, const Vec3& direction) {
    return {direction, pose.a.lever.cross(direction), direction.cross(pose.b.lever + pose.gap)};
}

/// The spin of A relative to B about `direction`.
inline RowAxis aboutAxis(const Vec3& direction) {
    return {Vec3::Zero(), direction, -direction};
}

struct Interval {
    float least;
    float most;

    bool operator==(const Interval&) const = default;
};

enum class RowKind : std::uint8_t { None, Lock, Limit, Spring, Motor };

/// What a row keeps from step to step.
struct RowMemory {
    RowKind kind = RowKind::None;
    RowAxis axis;         ///< in the last substep
    float force = 0;      ///< in the last substep: the next step starts from it
    float meanForce = 0;  ///< over the last step
    float give = 0;       ///< the error of the solver's own spring
    float slack = 0;      ///< the error that the game made, which is removed without velocity
};

struct JointMemory {
    std::array<RowMemory, maxJointRows> rows;
    int rowCount = 0;
    bool pivots = false;            ///< its first rows are a pivot
    Vec3 meanForce = Vec3::Zero();  ///< on A, over the last step
    float givenStiffness = 0.9F;    ///< the share of slack removed in a step
    float stiffness = 0.9F;         ///< the same for the step under way
    bool aimed = false;             ///< the game has moved the joint's goal: the next step removes all slack
    bool disturbed = true;  ///< the game has placed a body or changed the joint: measure the slack anew
    bool shifted = false;   ///< a correction of slack may have passed some on to this joint
    bool restless = false;  ///< an answer: a motor is on its way, however slowly

    [[nodiscard]] bool hasSlack() const {
        return std::any_of(rows.begin(), rows.begin() + rowCount,
                           [](const RowMemory& row) { return row.slack != 0; });
    }
};

enum class JointStage : std::uint8_t { FirstSubstep, LaterSubstep, FirstCorrection, LaterCorrection };

struct SolverBody;

/// Takes a joint's rows, at most `maxJointRows`. A row is known by its place in the order of the calls, so
/// rows that come and go should be last. Locks and springs should be first: they are solved exactly together.
/// A value is what its axis gives the rate of, in units or radians.
class JointRows {
public:
    /// Holds `error` at 0.
    void lock(const RowAxis& axis, float error);

    /// Three locks that keep the anchors together. They must be the first rows.
    void pivot();

    /// Keeps `value` within `range`, without rebound. Either end may be infinite.
    void limit(const RowAxis& axis, float value, Interval range);

    /// A force of `-(stiffness * stretch + damping * rate)`. Stable at any values that are not negative.
    void spring(const RowAxis& axis, float stretch, float stiffness, float damping);

    /// Drives the rate to `rate` with a force within `force`. Equal bounds simply apply that force.
    void motor(const RowAxis& axis, float rate, Interval force);
    /// A motor that yields a little, so that several on one body do not fight.
    void softMotor(const RowAxis& axis, float rate, Interval force);
    void keepAwake() { memory_.restless = true; }

    /// The acceleration for a unit of force, were the bodies free.
    [[nodiscard]] float inverseMassAlong(const RowAxis& axis) const;
    /// The same for a torque about an axis through the anchors, were the bodies held on it.
    [[nodiscard]] float inverseInertiaAbout(const Vec3& direction) const;

    /// Whether the game has placed a body or changed the joint since it was last described.
    [[nodiscard]] bool isDisturbed() const { return stage_ == JointStage::FirstSubstep && memory_.disturbed; }

    /// A row's force in the substep before.
    [[nodiscard]] float lastForce(int row) const;

    /// In seconds.
    [[nodiscard]] float substep() const { return substep_; }

private:
    friend class JointBatches;

    JointRows(JointStage stage, float substep, const JointPose& pose, const SolverBody& a,
              const SolverBody& b, JointMemory& memory, JointBatch& batch, int lane)
        : stage_(stage),
          substep_(substep),
          pose_(pose),
          a_(a),
          b_(b),
          memory_(memory),
          batch_(batch),
          lane_(lane) {}

    void hold(RowKind kind, const RowAxis& axis, float value, Interval range);
    void accountFor(RowMemory& row, float violation, bool angular) const;
    void finish();
    [[nodiscard]] bool isCorrecting() const { return stage_ >= JointStage::FirstCorrection; }
    RowMemory& nextRow(RowKind kind, const RowAxis& axis);
    void write(const RowAxis& axis, Interval rate, Interval impulse, float softness);

    JointStage stage_;
    float substep_;
    const JointPose& pose_;
    const SolverBody& a_;
    const SolverBody& b_;
    JointMemory& memory_;
    JointBatch& batch_;
    int lane_;
    int count_ = 0;
    bool striking_ = false;  ///< a limit is hit in this substep
};

class JointDescriber {
public:
    /// Called before each substep, and gives the same kinds of row throughout a step.
    virtual void describe(const JointPose& pose, JointRows& rows) = 0;

protected:
    JointDescriber() = default;
    JointDescriber(const JointDescriber&) = default;
    JointDescriber& operator=(const JointDescriber&) = default;
    ~JointDescriber() = default;
};

}  // namespace nwphx
