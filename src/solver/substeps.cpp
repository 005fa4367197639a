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

}  // namespace

void Substeps::simulate(Problem& problem, const Island& group, const Kernels& kernels) {
    const float substep = problem.seconds / static_cast<float>(group.substeps);
    loadBodies(problem, group, substep);
    contacts_.pack(group.contacts.of(problem.contacts), group.bodies.end, substep);
    joints_.pack(group.joints.of(problem.joints), group.bodies.end, substep);
    const BodyRows bodies = rows();
    kernels.prepareContacts(contacts_.begin(), contacts_.end(), bodies);
    kernels.prepareJoints(joints_.begin(), joints_.end(), bodies);

    const ContactPass pass{1 / substep, rigidPush / substep, rigidGive, problem.friction};
    for (int i = 0; i < group.substeps; ++i) {
        joints_.describeSubstep(problem.bodies, i == 0);
        kernels.aimJoints(joints_.begin(), joints_.end(), bodies);
        kernels.solveJoints(joints_.begin(), joints_.end(), bodies, rigidGive);
        kernels.solveContacts(contacts_.begin(), contacts_.end(), bodies, pass);
        kernels.advanceBodies(group.bodies.begin, group.bodies.end, bodies, previous_.data(), substep,
                              i + 1 < group.substeps);
        followJointedBodies(problem, substep);
    }

    kernels.measureContacts(contacts_.begin(), contacts_.end(), bodies);
    contacts_.unpack();
    joints_.unpack(problem.seconds);
    for (int i = group.bodies.begin; i < group.bodies.end; ++i) {
        SolverBody& body = problem.bodies[i];
        if (body.jointed) continue;
        const Twist moved = toTwist(displacement_[i]);
        body.velocity = toTwist(bodies.velocity[i]);
        body.shift = moved.linear;
        body.turn = rotationBy(moved.angular);
    }
}

void Substeps::loadBodies(Problem& problem, const Island& group, float substep) {
    velocity_.resize(problem.bodies.size() + 1);
    previous_.resize(problem.bodies.size());
    displacement_.resize(problem.bodies.size());
    mobility_.resize(problem.bodies.size());
    jointed_.clear();

    MotionRow* velocity = rows().velocity;
    for (int i = group.bodies.begin; i < group.bodies.end; ++i) {
        const SolverBody& body = problem.bodies[i];
        const Mat3& inverse = body.inverseInertia;
        previous_[i] = toRow(body.velocity);
        velocity[i] = toRow(body.velocity + body.spread * substep);
        displacement_[i] = {};
        mobility_[i] = {toQuad(inverse.diagonal(), body.inverseMass),
                        {inverse(1, 2), inverse(2, 0), inverse(0, 1), 0}};
        if (body.jointed) jointed_.push_back(i);
    }
}

// Contacts do with the sum of the small turns. A joint needs them composed: a wheel can turn once in a step.
void Substeps::followJointedBodies(Problem& problem, float substep) {
    for (const int i : jointed_) {
        SolverBody& body = problem.bodies[i];
        body.velocity = toTwist(previous_[i]);
        body.shift = toTwist(displacement_[i]).linear;
        body.turn = rotationBy(body.velocity.angular * substep) * body.turn;
    }
}

// The same kernels, with moves in the place of velocities.
void Substeps::correct(Problem& problem, const Island& group, const Kernels& kernels, int passes) {
    const BodyRows bodies = rows();
    std::fill_n(bodies.velocity + group.bodies.begin, group.bodies.size(), MotionRow{});
    std::fill_n(bodies.displacement + group.bodies.begin, group.bodies.size(), MotionRow{});

    for (int pass = 0; pass < passes; ++pass) {
        joints_.describeCorrection(problem.bodies);
        kernels.solveJoints(joints_.begin(), joints_.end(), bodies, 0);
        kernels.solveContacts(contacts_.begin(), contacts_.end(), bodies, {1, 1, 0, FrictionBound::None});
        for (const int i : jointed_) {
            const Twist move = toTwist(bodies.velocity[i]);
            displace(problem.bodies[i], move);
            displacement_[i] = toRow(toTwist(displacement_[i]) + move);
            bodies.velocity[i] = {};
        }
    }
    for (int i = group.bodies.begin; i < group.bodies.end; ++i) {
        if (!problem.bodies[i].jointed) displace(problem.bodies[i], toTwist(bodies.velocity[i]));
    }
}

}  // namespace nwphx
