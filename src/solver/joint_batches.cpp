#include "solver/joint_batches.hpp"

#include <utility>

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

}  // namespace

void JointBatches::pack(std::span<JointConstraint> joints, int bodyCount, float substep) {
    joints_ = joints;
    substep_ = substep;
    correcting_ = false;
    links_.clear();
    for (const JointConstraint& joint : joints) {
        JointMemory& memory = *joint.memory;
        memory.stiffness = memory.aimed ? 1 : memory.givenStiffness;
        links_.push_back({joint.a, joint.b, std::max(memory.rowCount - 1, 0)});
    }
    colouring_.arrange(links_, bodyCount);
    if (std::ssize(batches_) < colouring_.batchCount()) batches_.resize(colouring_.batchCount());

    std::fill(begin(), end(), JointBatch{});
    forEachLane([](const JointConstraint& joint, JointBatch& batch, int lane) {
        batch.laneCount = lane + 1;
        batch.a.body[lane] = joint.a;
        batch.b.body[lane] = joint.b;
    });
}

void JointBatches::describeSubstep(std::span<const SolverBody> bodies, bool first) {
    describe(bodies, first ? JointRows::Stage::FirstSubstep : JointRows::Stage::LaterSubstep);
}

void JointBatches::describeCorrection(std::span<const SolverBody> bodies) {
    for (JointBatch& batch : *this) {
        batch.linear = batch.angularA = batch.angularB = {};
        for (RowLanes& row : batch.rows) row.impulse = {};
    }
    const bool first = !std::exchange(correcting_, true);
    if (first &&
        std::ranges::any_of(joints_, [](const JointConstraint& joint) { return joint.memory->hasSlack(); })) {
        for (const JointConstraint& joint : joints_) joint.memory->shifted = true;
    }
    describe(bodies, first ? JointRows::Stage::FirstCorrection : JointRows::Stage::LaterCorrection);
}

void JointBatches::describe(std::span<const SolverBody> bodies, JointRows::Stage stage) {
    forEachLane([&](const JointConstraint& joint, JointBatch& batch, int lane) {
        const SolverBody& a = bodies[joint.a];
        const SolverBody& b = bodies[joint.b];
        const JointPose pose = presentPose(joint.pose, a, b);
        JointRows rows(stage, substep_, pose, a, b, *joint.memory, batch, lane);
        joint.describer->describe(pose, rows);
        rows.finish();
    });
}

void JointBatches::unpack(float seconds) {
    forEachLane([&](const JointConstraint& joint, const JointBatch& batch, int lane) {
        JointMemory& memory = *joint.memory;
        memory.disturbed = memory.aimed = memory.shifted = false;
        memory.meanForce = finiteOrZero(getLane(batch.linearTotal, lane) / seconds);
        for (int i = 0; i < memory.rowCount; ++i) {
            RowMemory& row = memory.rows[i];
            row.force = finiteOrZero(batch.rows[i].impulse.lane[lane] / substep_);
            row.meanForce = finiteOrZero(batch.rows[i].total.lane[lane] / seconds);
            if (!std::isfinite(row.give + row.slack + row.axis.rate(joint.pose))) row = {};
        }
    });
}

}  // namespace nwphx
