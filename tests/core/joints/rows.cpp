#include <catch2/catch.hpp>

#include "joints/joint.hpp"
#include "solver/solver.hpp"

using namespace nwphx;

namespace {

/// A body of 2 kg on a joint to the fixed body, pulled along -X at 10 units/s^2 for a second.
JointState stateUnderLoad(Joint& joint) {
    constexpr float seconds = 1.0F / 60;
    JointState state;
    Solver solver;
    TaskPool pool;
    SolverBody body;
    body.substepAcceleration.linear = {-10, 0, 0};
    body.inverseMass = 0.5F;
    body.inverseInertia = Mat3::Identity();
    body.jointed = true;
    JointPose pose;
    for (int step = 0; step < 60; ++step) {
        Problem problem;
        problem.seconds = seconds;
        problem.bodies = {SolverBody{}, body};
        problem.joints = {{rowSourceOf(joint), &state, 1, fixedBody, pose}};
        problem.islands = {{.bodies = {1, 2}, .contacts = {}, .joints = {0, 1}, .substeps = 8}};
        solver.solve(problem, Simd::Best, pool);
        body.velocity = problem.bodies[1].velocity;
        pose.separation += problem.bodies[1].deltaPosition;
    }
    return state;
}

}  // namespace

TEST_CASE("A row's force is read by its name, whichever rows come before it") {
    const float motorForce = GENERATE(0.0F, 5.0F);
    Joint joint = SliderJoint{.travel = {0, 1}, .motor = {.rate = 1, .maxForce = motorForce}};
    const JointState state = stateUnderLoad(joint);
    CHECK(state.rowCount == (motorForce > 0 ? 7 : 6));
    CHECK(state.meanForceOf(SliderJoint::Row::Motor) == Approx(motorForce).margin(1e-3));
    CHECK(state.meanForceOf(SliderJoint::Row::Limit) == Approx(20 - motorForce).margin(1e-3));
}

TEST_CASE("A drive input lasts for one step, and only wheels take one") {
    Joint wheel = GENERATE(Joint(SuspensionJoint{}), Joint(TireJoint{}));
    driveInputOf(wheel)->torque = 3;
    Joint copy = wheel;
    endStep(wheel);
    CHECK(driveInputOf(wheel)->isZero());
    CHECK(driveInputOf(copy)->torque == 3);

    Joint hinge = HingeJoint{};
    CHECK(driveInputOf(hinge) == nullptr);
}

TEST_CASE("A joint resists a fall unless it leaves that direction free") {
    CHECK(resistsFall(BallJoint{}, {}, {0, -10, 0}));
    CHECK(resistsFall(PlaneJoint{}, {}, {-10, 0, 0}));
    CHECK_FALSE(resistsFall(PlaneJoint{}, {}, {0, -10, 0}));
    CHECK_FALSE(resistsFall(UpVectorJoint{}, {}, {0, -10, 0}));
}
