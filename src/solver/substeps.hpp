#pragma once

#include <memory>

#include "base/task_pool.hpp"
#include "solver/contact_batches.hpp"
#include "solver/joint_batches.hpp"
#include "solver/kernels/kernels.hpp"

namespace nwphx {

class DirectJoints;

/// The substepping solver, with one iteration in each substep. It takes a group of islands that have the same
/// number of substeps through a step, all in one set of batches.
class Substeps {
public:
    Substeps();
    ~Substeps();

    /// For the calls that follow.
    void bind(const Kernels& kernels, TaskPool& pool) {
        kernels_ = &kernels;
        shared_ = &pool;
    }

    /// Sets the bodies' velocities, delta positions and delta rotations, and the constraints' forces.
    void simulate(Problem& problem, const Island& group);

    /// After `simulate`: removes penetration and the joints' position errors, without changing a velocity.
    void correctPositions(Problem& problem, const Island& group, int iterations);

private:
    void loadBodies(Problem& problem, const Island& group, float substep);
    void prepareContacts(Problem& problem, const Island& group, float substep);
    void solveJoints(const Problem& problem, JointStage stage, float substep);
    void describeJoints(const Problem& problem, JointStage stage, float substep, JointBatches& joints,
                        int index);
    void solveContacts(const ContactPass& pass);
    void integrateBodies(Problem& problem, const Island& group, float substep, bool warmStart);
    void storeResults(Problem& problem, const Island& group);
    [[nodiscard]] BodyArrays arrays() {
        return {velocity_.data(), deltaPose_.data(), previous_.data(), inverseMass_.data(),
                jointedPose_.data()};
    }

    const Kernels* kernels_ = nullptr;
    TaskPool* shared_ = nullptr;
    std::unique_ptr<TaskPool> serial_ = std::make_unique<TaskPool>();  ///< has only the calling thread
    TaskPool* pool_ = nullptr;  ///< one of those, for the present group
    std::vector<PackedTwist> velocity_;
    std::vector<PackedTwist> previous_;
    std::vector<PackedTwist> deltaPose_;
    std::vector<PackedInverseMass> inverseMass_;
    std::vector<PackedPose> jointedPose_;
    std::vector<int> jointed_;
    ContactBatches contacts_;
    JointBatches joints_;  ///< those that are iterated
    JointBatches directBatches_;
    std::unique_ptr<DirectJoints> direct_;
};

}  // namespace nwphx
