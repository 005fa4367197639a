#include "solver/joint_batches.hpp"

#include <cassert>

#include "solver/kernels/lane_access.hpp"

namespace nwphx {
namespace {

JointEnd advanced(const JointEnd& start, const SolverBody& body) {
    return {body.deltaRotation * start.anchor, body.deltaRotation * start.frame, body.velocity, start.mass,
            start.inertiaX};
}

JointPose currentPose(const JointPose& start, const SolverBody& a, const SolverBody& b) {
    JointPose pose{advanced(start.a, a), advanced(start.b, b), start.separation};
    pose.separation += (a.deltaPosition - b.deltaPosition) + (pose.a.anchor - start.a.anchor) -
                       (pose.b.anchor - start.b.anchor);
    return pose;
}

void unpackPointConstraint(JointState& state, const PointConstraintLanes& pointConstraint, int lane) {
    JointPose pose;
    pose.a.anchor = getLane(pointConstraint.anchorA, lane);
    pose.b.anchor = getLane(pointConstraint.anchorB, lane);
    const Vec3 error = getLane(pointConstraint.error, lane);
    for (int i = 0; i < pointConstraintRows; ++i) {
        state.rows[i].jacobian = pointJacobian(pose, Vec3::Unit(i));
        state.rows[i].complianceError = error[i];
    }
}

}  // namespace

void JointBatches::arrange(std::span<JointConstraint> joints, int bodyCount, float substep) {
    joints_ = joints;
    substep_ = substep;
    edges_.clear();
    for (const JointConstraint& joint : joints) {
        JointState& state = *joint.state;
        state.hasPointConstraint = false;
        state.stepErrorReduction = state.targetMoved ? 1 : state.errorReduction;
        edges_.push_back({joint.a, joint.b, std::max(state.rowCount - 1, 0)});
    }
    colouring_.arrange(edges_, bodyCount);
    makeRoomFor(batches_, colouring_.batchCount());
}

void JointBatches::pack(int index) {
    JointBatch& batch = batches_[index];
    clearLanes(&batch, sizeof batch);
    for (const int joint : colouring_.batch(index)) {
        batch.a.body[batch.laneCount] = joints_[joint].a;
        batch.b.body[batch.laneCount++] = joints_[joint].b;
    }
}

void JointBatches::beginCorrection() {
    if (std::ranges::any_of(joints_,
                            [](const JointConstraint& joint) { return joint.state->hasPositionError(); })) {
        for (const JointConstraint& joint : joints_) joint.state->corrected = true;
    }
}

void JointBatches::describe(int index, std::span<const SolverBody> bodies, JointStage stage) {
    JointBatch& batch = batches_[index];
    if (stage == JointStage::LaterSubstep && batch.onlyPointConstraints) return;
    if (stage >= JointStage::FirstCorrection) {
        batch.linear = batch.angularA = batch.angularB = {};
        for (int i = 0; i < batch.rowCount; ++i) batch.rows[i].impulse = {};
    }

    batch.onlyPointConstraints = true;
    int lane = 0;
    for (const int each : colouring_.batch(index)) {
        const JointConstraint& joint = joints_[each];
        const SolverBody& a = bodies[joint.a];
        const SolverBody& b = bodies[joint.b];
        assert((joint.a == fixedBody || a.jointed) && (joint.b == fixedBody || b.jointed));
        const JointPose pose = currentPose(joint.pose, a, b);
        JointRows rows(stage, substep_, pose, a, b, *joint.state, batch, lane++);
        joint.rows.describe(pose, rows);
        rows.finish();
        batch.onlyPointConstraints = batch.onlyPointConstraints && joint.state->hasPointConstraint &&
                                     joint.state->rowCount == pointConstraintRows;
    }
}

void JointBatches::unpack(int index, float seconds) {
    const JointBatch& batch = batches_[index];
    for (int lane = 0; lane < batch.laneCount; ++lane) {
        const JointConstraint& joint = joints_[colouring_.batch(index)[lane]];
        JointState& state = *joint.state;
        state.dirty = state.targetMoved = state.corrected = false;
        state.meanForce = finiteOrZero(getLane(batch.linearTotal, lane) / seconds);
        if (state.hasPointConstraint) unpackPointConstraint(state, batch.pointConstraint, lane);
        for (int i = 0; i < state.rowCount; ++i) {
            RowState& row = state.rows[i];
            row.force = finiteOrZero(batch.rows[i].impulse.lane[lane] / substep_);
            row.meanForce = finiteOrZero(batch.rows[i].total.lane[lane] / seconds);
            if (!std::isfinite(row.complianceError + row.positionError + row.jacobian.rate(joint.pose)))
                row = {};
        }
    }
}

}  // namespace nwphx
