#include "solver/substeps.hpp"

#include "base/pose.hpp"
#include "solver/lane_access.hpp"

namespace nwphx {
namespace {

/// A correction is a linear guess, which holds only for small turns. In radians.
constexpr float largestCorrectingTurn = 0.3F;

void displace(SolverBody& body, const Twist& move) {
    body.shift += move.linear;
    body.turn = rotationBy(clampedLength(move.angular, largestCorrectingTurn)) * body.turn;
}

/// Enough to be worth handing to another thread.
constexpr int batchesInPiece = 6;
constexpr int rowsInPiece = 256;

/// Calls `task(begin, end)` for all batches, on several threads only where they share no body.
template <class Task>
void forEachColour(Crew& crew, const Colouring& colouring, const Task& task) {
    const std::span<const int> starts = colouring.colourStarts();
    if (crew.size() == 1) return task(0, colouring.batchCount());
    for (std::size_t i = 1; i < starts.size(); ++i)
        crew.forPieces(starts[i - 1], starts[i], batchesInPiece, task);
    task(starts.back(), colouring.batchCount());
}

}  // namespace

void Substeps::simulate(Problem& problem, const Island& group) {
    const float substep = problem.seconds / static_cast<float>(group.substeps);
    loadBodies(problem, group, substep);
    prepareContacts(problem, group, substep);
    joints_.arrange(group.joints.of(problem.joints), group.bodies.end, substep);

    for (int i = 0; i < group.substeps; ++i) {
        solveJoints(problem, i == 0 ? JointStage::FirstSubstep : JointStage::LaterSubstep, substep);
        solveContacts({1 / substep, rigidPush / substep, rigidGive, problem.friction,
                       static_cast<float>(i + 1) * substep});
        advanceBodies(problem, group, substep, i + 1 < group.substeps);
    }
    storeResults(problem, group);
}

void Substeps::prepareContacts(Problem& problem, const Island& group, float substep) {
    contacts_.arrange(group.contacts.of(problem.contacts), group.bodies.end, problem.seconds, substep);
    forEachColour(*crew_, contacts_.colouring(), [&](int begin, int end) {
        for (int i = begin; i < end; ++i) {
            contacts_.pack(i);
            kernels_->prepareContacts(contacts_.at(i), contacts_.at(i + 1), rows());
            kernels_->warmStartContacts(contacts_.at(i), contacts_.at(i + 1), rows());
        }
    });
}

void Substeps::solveJoints(const Problem& problem, JointStage stage, float substep) {
    const bool correcting = stage >= JointStage::FirstCorrection;
    forEachColour(*crew_, joints_.colouring(), [&](int begin, int end) {
        for (int i = begin; i < end; ++i) {
            JointBatch* batch = joints_.at(i);
            if (stage == JointStage::FirstSubstep) {
                joints_.pack(i);
                kernels_->prepareJoints(batch, batch + 1, rows());
            }
            joints_.describe(i, problem.bodies, stage);
            if (stage == JointStage::LaterSubstep) kernels_->followPivots(batch, batch + 1, rows(), substep);
            if (!correcting) kernels_->aimJoints(batch, batch + 1, rows());
        }
    });
    forEachColour(*crew_, joints_.colouring(), [&](int begin, int end) {
        kernels_->solveJoints(joints_.at(begin), joints_.at(end), rows(), correcting ? 0 : rigidGive);
    });
}

void Substeps::solveContacts(const ContactPass& pass) {
    forEachColour(*crew_, contacts_.colouring(), [&](int begin, int end) {
        kernels_->solveContacts(contacts_.at(begin), contacts_.at(end), rows(), pass);
    });
}

void Substeps::advanceBodies(Problem& problem, const Island& group, float substep, bool repeat) {
    crew_->forPieces(group.bodies.begin, group.bodies.end, rowsInPiece, [&](int begin, int end) {
        kernels_->advanceBodies(begin, end, rows(), substep, repeat);

        // Contacts do with the sum of the small turns. A joint needs them composed: a wheel can turn once in
        // a step.
        for (auto i = std::ranges::lower_bound(jointed_, begin); i != jointed_.end() && *i < end; ++i) {
            SolverBody& body = problem.bodies[*i];
            body.velocity = toTwist(previous_[*i]);
            body.shift = toTwist(displacement_[*i]).linear;
            body.turn = rotationBy(body.velocity.angular * substep) * body.turn;
            turn_[*i] = toQuad(body.turn.vec(), body.turn.w());
        }
    });
}

void Substeps::storeResults(Problem& problem, const Island& group) {
    forEachColour(*crew_, contacts_.colouring(), [&](int begin, int end) {
        for (int i = begin; i < end; ++i) {
            kernels_->measureContacts(contacts_.at(i), contacts_.at(i + 1), rows());
            contacts_.unpack(i);
        }
    });
    forEachColour(*crew_, joints_.colouring(), [&](int begin, int end) {
        for (int i = begin; i < end; ++i) joints_.unpack(i, problem.seconds);
    });
    crew_->forPieces(group.bodies.begin, group.bodies.end, rowsInPiece, [&](int begin, int end) {
        for (int i = begin; i < end; ++i) {
            SolverBody& body = problem.bodies[i];
            if (body.jointed) continue;
            const Twist moved = toTwist(displacement_[i]);
            body.velocity = toTwist(previous_[i]);
            body.shift = moved.linear;
            body.turn = rotationBy(moved.angular);
        }
    });
}

void Substeps::loadBodies(Problem& problem, const Island& group, float substep) {
    velocity_.resize(problem.bodies.size() + 1);
    previous_.resize(problem.bodies.size());
    displacement_.resize(problem.bodies.size());
    mobility_.resize(problem.bodies.size());
    turn_.resize(problem.bodies.size());
    jointed_.clear();

    MotionRow* velocity = rows().velocity;
    crew_->forPieces(group.bodies.begin, group.bodies.end, rowsInPiece, [&](int begin, int end) {
        for (int i = begin; i < end; ++i) {
            const SolverBody& body = problem.bodies[i];
            const Mat3& inverse = body.inverseInertia;
            previous_[i] = toRow(body.velocity);
            velocity[i] = toRow(body.velocity + body.spread * substep);
            displacement_[i] = {};
            mobility_[i] = {toQuad(inverse.diagonal(), body.inverseMass),
                            {inverse(1, 2), inverse(2, 0), inverse(0, 1), 0}};
        }
    });
    if (group.joints.size() == 0) return;
    for (int i = group.bodies.begin; i < group.bodies.end; ++i) {
        if (problem.bodies[i].jointed) jointed_.push_back(i);
    }
}

// The same kernels, with moves in the place of velocities.
void Substeps::correct(Problem& problem, const Island& group, int passes) {
    const BodyRows bodies = rows();
    std::fill_n(bodies.velocity + group.bodies.begin, group.bodies.size(), MotionRow{});
    std::fill_n(bodies.displacement + group.bodies.begin, group.bodies.size(), MotionRow{});

    joints_.beginCorrection();
    for (int pass = 0; pass < passes; ++pass) {
        solveJoints(problem, pass == 0 ? JointStage::FirstCorrection : JointStage::LaterCorrection, 0);
        solveContacts({1, 1, 0, FrictionBound::None, 0});
        for (const int i : jointed_) {
            const Twist move = toTwist(bodies.velocity[i]);
            displace(problem.bodies[i], move);
            displacement_[i] = toRow(toTwist(displacement_[i]) + move);
            bodies.velocity[i] = {};
        }
    }
    crew_->forPieces(group.bodies.begin, group.bodies.end, rowsInPiece, [&](int begin, int end) {
        for (int i = begin; i < end; ++i) {
            if (!problem.bodies[i].jointed) displace(problem.bodies[i], toTwist(bodies.velocity[i]));
        }
    });
}

}  // namespace nwphx
