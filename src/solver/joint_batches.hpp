#pragma once

#include "solver/colouring.hpp"
#include "solver/problem.hpp"

namespace nwphx {

/// Carries joints into the kernels' batches, and their results back. A joint's rows turn with its bodies, so
/// they are described anew for each substep.
class JointBatches {
public:
    void pack(std::span<JointConstraint> joints, int bodyCount, float substep);

    /// `bodies` hold their shift, turn and velocity so far.
    void describeSubstep(std::span<const SolverBody> bodies, bool first);
    void describeCorrection(std::span<const SolverBody> bodies);

    void unpack(float seconds);

    JointBatch* begin() { return batches_.data(); }
    JointBatch* end() { return batches_.data() + colouring_.batchCount(); }

private:
    void describe(std::span<const SolverBody> bodies, JointRows::Stage stage);

    /// Calls `visit(joint, batch, lane)`.
    template <class Visit>
    void forEachLane(Visit visit) {
        for (int index = 0; index < colouring_.batchCount(); ++index) {
            int lane = 0;
            for (const int joint : colouring_.batch(index)) visit(joints_[joint], batches_[index], lane++);
        }
    }

    std::span<JointConstraint> joints_;
    float substep_ = 0;
    bool correcting_ = false;  ///< the step's corrections have begun
    std::vector<Colouring::Link> links_;
    Colouring colouring_;
    std::vector<JointBatch> batches_;
};

}  // namespace nwphx
