#include "solver/articulations/articulated_response.hpp"

#include <catch2/catch.hpp>

#include "joints/joint.hpp"

using namespace nwphx;

namespace {

/// Unit balls in a row along X, one unit apart. Each is jointed to the one before, and the first to the
/// world.
struct Linkage {
    Linkage(const std::vector<float>& masses, const Joint& kind)
        : joints(masses.size(), kind), states(masses.size()), velocities(masses.size() + 1) {
        problem.seconds = 1.0F / 60;
        problem.bodies.resize(masses.size() + 1);
        const auto count = static_cast<int>(masses.size());
        for (int i = 0; i < count; ++i) {
            SolverBody& body = problem.bodies[i + 1];
            body.inverseMass = 1 / masses[i];
            body.meanInertiaOverMass = 0.4F;
            body.inverseInertia = Mat3::Identity() / (0.4F * masses[i]);
            JointPose pose;
            pose.a.anchor = {-0.5F, 0, 0};
            pose.b.anchor = {0.5F, 0, 0};
            pose.a.frame = pose.b.frame = frameAlong(Vec3::UnitZ());
            problem.joints.push_back({rowSourceOf(joints[i]), &states[i], i + 1, i, pose});
        }
        response.reset(problem, {.bodies = {1, count + 1}, .contacts = {}, .joints = {0, count}});
    }

    std::vector<Joint> joints;
    std::vector<JointState> states;
    std::vector<Twist> velocities;
    Problem problem;
    ArticulatedResponse response;
};

}  // namespace

TEST_CASE("A blow on a welded beam goes to the world, at any mass ratio") {
    const float mass = GENERATE(1e-3F, 1.0F, 1e3F);
    Linkage beam({1, 2, 1, mass}, FixedJoint{});
    beam.velocities[4].linear = {0, 3, 0};
    const int articulation = beam.response.articulationOf(4);
    beam.response.project(articulation, beam.velocities);
    beam.response.commit(articulation);
    for (const Twist& velocity : beam.velocities)
        CHECK(velocity.linear.norm() + velocity.angular.norm() < 1e-5F);
    for (const JointState& state : beam.states) CHECK(state.impactImpulses[1] == Approx(-3 * mass));
}

TEST_CASE("A hinged body answers a blow with its inertia about the hinge") {
    Linkage door({2}, HingeJoint{});
    door.response.addResponse(1, {{0, 1, 0}, Vec3::Zero()}, door.velocities);
    CHECK(door.velocities[1].angular.z() == Approx(0.5 / (2 * (0.4 + 0.25))));
}

TEST_CASE("A limit at its stop takes a blow from one side only") {
    const float speed = GENERATE(-1.0F, 1.0F);
    Linkage door({2}, HingeJoint{.angles = {0, 1}});
    door.velocities[1].linear = {0, speed, 0};
    door.response.project(door.response.articulationOf(1), door.velocities);
    CHECK(door.velocities[1].angular.z() == Approx(speed > 0 ? 0.5 / 0.65 : 0).margin(1e-6));
}
