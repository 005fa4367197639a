#pragma once

#include "solver/colouring.hpp"
#include "solver/joint_rows.hpp"
#include "solver/problem.hpp"

namespace nwphx {

/// Carries joints into the kernels' batches, and their results back. A joint's Jacobians rotate with its
/// bodies, so they are described anew for each substep.
class JointBatches {
public:
    void arrange(std::span<JointConstraint> joints, int bodyCount, float substep);

    /// These work on one batch, and on different batches at the same time.
    void pack(int index);
    void unpack(int index, float seconds);

    /// `bodies` hold their delta position, delta rotation and velocity so far.
    void describe(int index, std::span<const SolverBody> bodies, JointStage stage);

    void beginCorrection();

    [[nodiscard]] const Colouring& colouring() const { return colouring_; }
    JointBatch* at(int index) { return batches_.data() + index; }

private:
    std::span<JointConstraint> joints_;
    float substep_ = 0;
    std::vector<Colouring::Edge> edges_;
    Colouring colouring_;
    std::vector<JointBatch> batches_;
};

}  // namespace nwphx
