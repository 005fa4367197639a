#include "solver/joint_batches.hpp"

#include "solver/lane_access.hpp"

namespace nwphx {
namespace {

JointEnd carried(const JointEnd& start, const SolverBody& body) {
    return {body.turn * start.lever, body.turn * start.frame, body.velocity, start.mass, start.momentX};
}

JointPose presentPose(const JointPose& start, const SolverBody& a, const SolverBody& b) {
    JointPose pose{carried(start.a, a), carried(start.b, b), start.gap};
    pose.gap += (a.shift - b.shift) + (pose.a.lever - start.a.lever) - (pose.b.lever - start.b.lever);
    return pose;
}

void unpackPivot(JointMemory& memory, const PivotLanes& pivot, int lane) {
    JointPose pose;
    pose.a.lever = getLane(pivot.leverA, lane);
    pose.b.lever = getLane(pivot.leverB, lane);
    const Vec3 error = getLane(pivot.error, lane);
    for (int i = 0; i < pivotRows; ++i) {
        memory.rows[i].axis = betweenAnchors(pose, Vec3::Unit(i));
        memory.rows[i].give = error[i];
    }
}

}  // namespace

void JointBatches::arrange(std::span<JointConstraint> joints, int bodyCount, float substep) {
    joints_ = joints;
    substep_ = substep;
    links_.clear();
    for (const JointConstraint& joint : joints) {
        JointMemory& memory = *joint.memory;
        memory.stiffness = memory.aimed ? 1 : memory.givenStiffness;
        links_.push_back({joint.a, joint.b, std::max(memory.rowCount - 1, 0)});
    }
    colouring_.arrange(links_, bodyCount);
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
    if (std::ranges::any_of(joints_, [](const JointConstraint& joint) { return joint.memory->hasSlack(); })) {
        for (const JointConstraint& joint : joints_) joint.memory->shifted = true;
    }
}

void JointBatches::describe(int index, std::span<const SolverBody> bodies, JointStage stage) {
    JointBatch& batch = batches_[index];
    if (stage == JointStage::LaterSubstep && batch.onlyPivots) return;
    if (stage >= JointStage::FirstCorrection) {
        batch.linear = batch.angularA = batch.angularB = {};
        for (int i = 0; i < batch.rowCount; ++i) batch.rows[i].impulse = {};
    }

    batch.onlyPivots = true;
    int lane = 0;
    for (const int each : colouring_.batch(index)) {
        const JointConstraint& joint = joints_[each];
        const SolverBody& a = bodies[joint.a];
        const SolverBody& b = bodies[joint.b];
        const JointPose pose = presentPose(joint.pose, a, b);
        JointRows rows(stage, substep_, pose, a, b, *joint.memory, batch, lane++);
        joint.describer->describe(pose, rows);
        rows.finish();
        batch.onlyPivots = batch.onlyPivots && joint.memory->pivots && joint.memory->rowCount == pivotRows;
    }
}

void JointBatches::unpack(int index, float seconds) {
    const JointBatch& batch = batches_[index];
    for (int lane = 0; lane < batch.laneCount; ++lane) {
        const JointConstraint& joint = joints_[colouring_.batch(index)[lane]];
        JointMemory& memory = *joint.memory;
        memory.disturbed = memory.aimed = memory.shifted = false;
        memory.meanForce = finiteOrZero(getLane(batch.linearTotal, lane) / seconds);
        if (memory.pivots) unpackPivot(memory, batch.pivot, lane);
        for (int i = 0; i < memory.rowCount; ++i) {
            RowMemory& row = memory.rows[i];
            row.force = finiteOrZero(batch.rows[i].impulse.lane[lane] / substep_);
            row.meanForce = finiteOrZero(batch.rows[i].total.lane[lane] / seconds);
            if (!std::isfinite(row.give + row.slack + row.axis.rate(joint.pose))) row = {};
        }
    }
}

}  // namespace nwphx
