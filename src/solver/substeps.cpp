#include "solver/substeps.hpp"

#include <cassert>

#include "base/pose.hpp"
#include "solver/articulations/direct_joints.hpp"
#include "solver/kernels/lane_access.hpp"
#include "solver/tuning.hpp"

namespace nwphx {
namespace {

void applyCorrection(SolverBody& body, const Twist& move) {
    body.deltaPosition += move.linear;
    body.correction += move.linear;
    body.deltaRotation =
        rotationBy(clampedLength(move.angular, tuning::maxCorrectionRotation)) * body.deltaRotation;
}

PackedPose packedPoseOf(const SolverBody& body) {
    return {toQuad(body.deltaPosition), toQuad(body.deltaRotation.vec(), body.deltaRotation.w())};
}

/// Calls `task(begin, end)` for all batches, on several threads only where they share no body.
template <class Task>
void forEachColour(TaskPool& pool, const Colouring& colouring, const Task& task) {
    const std::span<const int> starts = colouring.colourStarts();
    if (pool.size() == 1) return task(0, colouring.batchCount());
    for (std::size_t i = 1; i < starts.size(); ++i)
        pool.forChunks(starts[i - 1], starts[i], tuning::solverBatchesPerChunk, task);
    task(starts.back(), colouring.batchCount());
}

}  // namespace

Substeps::Substeps() = default;
Substeps::~Substeps() = default;

void Substeps::simulate(Problem& problem, const Island& group) {
    assert(kernels_ != nullptr && group.substeps > 0);
    assert(group.bodies.begin > fixedBody && problem.bodies[fixedBody].inverseMass == 0);
    const float substep = problem.seconds / static_cast<float>(group.substeps);
    const int cost = group.contacts.size() + tuning::contactsPerSharedJoint * group.joints.size();
    pool_ = cost >= tuning::minSharedContacts ? shared_ : serial_.get();
    loadBodies(problem, group, substep);
    if (!direct_) direct_ = std::make_unique<DirectJoints>();
    direct_->choose(problem, group, substep);
    prepareContacts(problem, group, substep);
    joints_.arrange(problem, group, false, substep);
    directBatches_.arrange(problem, group, true, substep);

    for (int i = 0; i < group.substeps; ++i) {
        solveJoints(problem, i == 0 ? JointStage::FirstSubstep : JointStage::LaterSubstep, substep);
        solveContacts({1 / substep, tuning::baumgarteFactor / substep, tuning::rigidCompliance,
                       problem.friction, static_cast<float>(i + 1) * substep});
        integrateBodies(problem, group, substep, i + 1 < group.substeps);
    }
    storeResults(problem, group);
}

void Substeps::prepareContacts(Problem& problem, const Island& group, float substep) {
    contacts_.arrange(group.contacts.of(problem.contacts), group.bodies.end, problem.seconds, substep);
    forEachColour(*pool_, contacts_.colouring(), [&](int begin, int end) {
        for (int i = begin; i < end; ++i) {
            contacts_.pack(i);
            if (contacts_.at(i)->idle) continue;
            kernels_->prepareContacts(contacts_.at(i), contacts_.at(i + 1), arrays());
            kernels_->warmStartContacts(contacts_.at(i), contacts_.at(i + 1), arrays());
        }
    });
}

void Substeps::describeJoints(const Problem& problem, JointStage stage, float substep, JointBatches& joints,
                              int index) {
    if (stage == JointStage::FirstSubstep) joints.pack(index);
    joints.describe(index, problem.bodies, stage);
    kernels_->updateJoints(joints.at(index), joints.at(index + 1), arrays(), {stage, substep});
    if (stage == JointStage::FirstCorrection) joints.storeErrors(index);
}

void Substeps::solveJoints(const Problem& problem, JointStage stage, float substep) {
    forEachColour(*pool_, directBatches_.colouring(), [&](int begin, int end) {
        for (int i = begin; i < end; ++i) describeJoints(problem, stage, substep, directBatches_, i);
    });
    pool_->forChunks(0, direct_->count(), tuning::solverBatchesPerChunk, [&](int begin, int end) {
        for (int i = begin; i < end; ++i) direct_->solve(i, problem, directBatches_, velocity_.data(), stage);
    });

    const bool correcting = stage >= JointStage::FirstCorrection;
    forEachColour(*pool_, joints_.colouring(), [&](int begin, int end) {
        for (int i = begin; i < end; ++i) {
            JointBatch* batch = joints_.at(i);
            describeJoints(problem, stage, substep, joints_, i);
            if (stage == JointStage::FirstSubstep) kernels_->prepareJoints(batch, batch + 1, arrays());
            if (!correcting) kernels_->warmStartJoints(batch, batch + 1, arrays());
        }
    });
    forEachColour(*pool_, joints_.colouring(), [&](int begin, int end) {
        kernels_->solveJoints(joints_.at(begin), joints_.at(end), arrays(),
                              correcting ? 0 : tuning::rigidCompliance);
    });
}

void Substeps::solveContacts(const ContactPass& pass) {
    forEachColour(*pool_, contacts_.colouring(), [&](int begin, int end) {
        kernels_->solveContacts(contacts_.at(begin), contacts_.at(end), arrays(), pass);
    });
    pool_->forChunks(0, direct_->count(), tuning::solverBatchesPerChunk, [&](int begin, int end) {
        for (int i = begin; i < end; ++i) direct_->finish(i, directBatches_, velocity_.data());
    });
}

void Substeps::integrateBodies(Problem& problem, const Island& group, float substep, bool warmStart) {
    pool_->forChunks(group.bodies.begin, group.bodies.end, tuning::solverBodiesPerChunk,
                     [&](int begin, int end) {
                         kernels_->integrateBodies(begin, end, arrays(), substep, warmStart);

                         const std::span<const int> jointed(std::ranges::lower_bound(jointed_, begin),
                                                            std::ranges::lower_bound(jointed_, end));
                         kernels_->rotateJointedBodies(jointed.data(), static_cast<int>(jointed.size()),
                                                       arrays(), substep);
                         for (const int i : jointed) {
                             SolverBody& body = problem.bodies[i];
                             const Quad& rotation = jointedPose_[i].rotation;
                             jointedPose_[i].position = deltaPose_[i].linear;
                             body.velocity = toTwist(previous_[i]);
                             body.deltaPosition = toTwist(deltaPose_[i]).linear;
                             body.deltaRotation = Quat(rotation.w, rotation.x, rotation.y, rotation.z);
                         }
                     });
}

void Substeps::storeResults(Problem& problem, const Island& group) {
    forEachColour(*pool_, contacts_.colouring(), [&](int begin, int end) {
        for (int i = begin; i < end; ++i) {
            kernels_->updateSeparations(contacts_.at(i), contacts_.at(i + 1), arrays());
            contacts_.unpack(i);
        }
    });
    for (JointBatches* joints : {&joints_, &directBatches_}) {
        forEachColour(*pool_, joints->colouring(), [&](int begin, int end) {
            for (int i = begin; i < end; ++i) joints->unpack(i, problem.bodies, problem.seconds);
        });
    }
    pool_->forChunks(group.bodies.begin, group.bodies.end, tuning::solverBodiesPerChunk,
                     [&](int begin, int end) {
                         for (int i = begin; i < end; ++i) {
                             SolverBody& body = problem.bodies[i];
                             if (body.jointed) continue;
                             const Twist moved = toTwist(deltaPose_[i]);
                             body.velocity = toTwist(previous_[i]);
                             body.deltaPosition = moved.linear;
                             body.deltaRotation = rotationBy(moved.angular);
                         }
                     });
}

void Substeps::loadBodies(Problem& problem, const Island& group, float substep) {
    velocity_.resize(problem.bodies.size());
    previous_.resize(problem.bodies.size());
    deltaPose_.resize(problem.bodies.size());
    inverseMass_.resize(problem.bodies.size());
    jointedPose_.resize(problem.bodies.size());
    jointedPose_[fixedBody] = packedPoseOf(problem.bodies[fixedBody]);
    jointed_.clear();

    PackedTwist* velocity = arrays().velocity;
    pool_->forChunks(group.bodies.begin, group.bodies.end, tuning::solverBodiesPerChunk,
                     [&](int begin, int end) {
                         for (int i = begin; i < end; ++i) {
                             const SolverBody& body = problem.bodies[i];
                             const Mat3& inverse = body.inverseInertia;
                             previous_[i] = toPacked(body.velocity);
                             velocity[i] = toPacked(body.velocity + body.substepAcceleration * substep);
                             deltaPose_[i] = {};
                             inverseMass_[i] = {toQuad(inverse.diagonal(), body.inverseMass),
                                                {inverse(1, 2), inverse(2, 0), inverse(0, 1), 0}};
                         }
                     });
    if (group.joints.size() == 0) return;
    for (int i = group.bodies.begin; i < group.bodies.end; ++i) {
        if (!problem.bodies[i].jointed) continue;
        jointed_.push_back(i);
        jointedPose_[i] = packedPoseOf(problem.bodies[i]);
    }
}

// Split impulse: the same kernels solve for pseudo-velocities, which are changes of pose. Joints are
// linearised anew in each iteration (nonlinear Gauss-Seidel).
void Substeps::correctPositions(Problem& problem, const Island& group, int iterations) {
    assert(iterations > 0);
    const BodyArrays bodies = arrays();
    std::fill_n(bodies.velocity + group.bodies.begin, group.bodies.size(), PackedTwist{});
    std::fill_n(bodies.deltaPose + group.bodies.begin, group.bodies.size(), PackedTwist{});

    const std::span<JointConstraint> joints = group.joints.of(problem.joints);
    if (std::ranges::any_of(joints,
                            [](const JointConstraint& joint) { return joint.state->hasPositionError(); })) {
        for (const JointConstraint& joint : joints) joint.state->corrected = true;
    }
    for (int iteration = 0; iteration < iterations; ++iteration) {
        for (const int i : jointed_) jointedPose_[i] = packedPoseOf(problem.bodies[i]);
        solveJoints(problem, iteration == 0 ? JointStage::FirstCorrection : JointStage::LaterCorrection, 0);
        solveContacts({1, 1, 0, FrictionBound::None, 0});
        for (const int i : jointed_) {
            const Twist move = toTwist(bodies.velocity[i]);
            applyCorrection(problem.bodies[i], move);
            deltaPose_[i] = toPacked(toTwist(deltaPose_[i]) + move);
            bodies.velocity[i] = {};
        }
    }
    pool_->forChunks(group.bodies.begin, group.bodies.end, tuning::solverBodiesPerChunk,
                     [&](int begin, int end) {
                         for (int i = begin; i < end; ++i) {
                             if (!problem.bodies[i].jointed)
                                 applyCorrection(problem.bodies[i], toTwist(bodies.velocity[i]));
                         }
                     });
}

}  // namespace nwphx
