#pragma once

#include "solver/colouring.hpp"
#include "solver/joint_rows.hpp"
#include "solver/problem.hpp"

namespace nwphx {

/// Carries joints into the kernels' batches, and their results back. A joint's Jacobians rotate with its
/// bodies, so they are described anew for each substep.
class JointBatches {
public:
    /// Takes those of a group's joints whose `JointState::direct` is as given. The direct ones need no
    /// colours.
    void arrange(Problem& problem, const Island& group, bool direct, float substep);

    /// These work on one batch, and on different batches at the same time.
    void pack(int index);
    void unpack(int index, std::span<const SolverBody> bodies, float seconds);

    /// Copies the errors of the rows that the kernels describe back to their joints.
    void storeErrors(int index);

    /// `bodies` hold their delta position, delta rotation and velocity so far.
    void describe(int index, std::span<const SolverBody> bodies, JointStage stage);

    [[nodiscard]] const Colouring& colouring() const { return colouring_; }
    JointBatch* at(int index) { return batches_.data() + index; }

    /// The batch and the lane of one of the Problem's joints, once it is packed.
    std::pair<JointBatch*, int> laneOf(int joint) {
        return {at(lanes_[joint] / batchWidth), lanes_[joint] % batchWidth};
    }

private:
    JointConstraint* problemJoints_ = nullptr;
    std::vector<JointConstraint*> joints_;
    std::vector<int> lanes_;
    float substep_ = 0;
    bool direct_ = false;
    std::vector<Colouring::Edge> edges_;
    Colouring colouring_;
    std::vector<JointBatch> batches_;
};

}  // namespace nwphx
