// How a joint describes its rows to the solver.
#pragma once

#include "solver/joint_state.hpp"

namespace nwphx {

struct Interval {
    float min;
    float max;

    bool operator==(const Interval&) const = default;
};

enum class JointStage : std::uint8_t { FirstSubstep, LaterSubstep, FirstCorrection, LaterCorrection };

struct SolverBody;

/// Takes a joint's rows, at most `maxJointRows`, in the order of their names. A row may be left out, but
/// those after it lose their warm start when that changes, so optional rows should be last. Locks and springs
/// should be first: they are solved exactly together. A value is in units or radians, and J v is its rate.
class JointRows {
public:
    /// An equality: C = `error` = 0.
    void lock(RowName name, const Jacobian& jacobian, float error);

    /// Three locks that keep the anchors together along X, Y and Z. They must be the first rows.
    void pointConstraint(RowName first);

    /// An inequality: keeps `value` within `range`, without restitution. Either end may be infinite.
    void limit(RowName name, const Jacobian& jacobian, float value, Interval range);

    /// A force of `-(stiffness * extension + damping * rate)`. Stable at any values that are not negative.
    void spring(RowName name, const Jacobian& jacobian, float extension, float stiffness, float damping);

    /// Drives the rate to `rate` with a force within `force`. Equal bounds simply apply that force.
    void motor(RowName name, const Jacobian& jacobian, float rate, Interval force);
    /// A motor with a CFM of its own K, so that several on one body do not fight.
    void softMotor(RowName name, const Jacobian& jacobian, float rate, Interval force);
    void keepAwake() { state_.motorRunning = true; }

    /// K = J M^-1 J^T, the inverse of the effective mass, were the bodies free.
    [[nodiscard]] float inverseMassAlong(const Jacobian& jacobian) const;
    /// The same for a torque about an axis through the anchors, were the bodies held on it.
    [[nodiscard]] float inverseInertiaAbout(const Vec3& direction) const;

    /// Whether the game has placed a body or changed the joint since it was last described.
    [[nodiscard]] bool isDirty() const { return stage_ == JointStage::FirstSubstep && state_.dirty; }

    /// The force in the substep before of a row that is yet to be described. No earlier row may be absent.
    [[nodiscard]] float lastForce(RowName name) const;

    /// In seconds.
    [[nodiscard]] float substep() const { return substep_; }

private:
    friend class JointBatches;

    JointRows(JointStage stage, float substep, const JointPose& pose, const SolverBody& a,
              const SolverBody& b, JointState& state, JointBatch& batch, int lane)
        : stage_(stage),
          substep_(substep),
          pose_(pose),
          a_(a),
          b_(b),
          state_(state),
          batch_(batch),
          lane_(lane) {}

    void writeRigid(RowName name, RowKind kind, const Jacobian& jacobian, float value, Interval range);
    void splitError(RowState& row, float violation, bool angular) const;
    void finish();
    [[nodiscard]] bool isCorrecting() const { return stage_ >= JointStage::FirstCorrection; }
    RowState& nextRow(RowName name, RowKind kind, const Jacobian& jacobian);
    void write(const Jacobian& jacobian, Interval rate, Interval impulse, float cfm);

    JointStage stage_;
    float substep_;
    const JointPose& pose_;
    const SolverBody& a_;
    const SolverBody& b_;
    JointState& state_;
    JointBatch& batch_;
    int lane_;
    int count_ = 0;
    bool hittingLimit_ = false;  ///< a limit is hit in this substep
};

}  // namespace nwphx
