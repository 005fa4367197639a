#pragma once

#include "solver/articulations/articulated_response.hpp"
#include "solver/impacts/jam_test.hpp"
#include "world/dynamics/problem_builder.hpp"

namespace nwphx {

/// A kinematic body has any force, so what it pinches against the scenery would be shot away or pressed
/// through it. Where bodies cannot get out of its way, it first loses most of its friction. If they still
/// cannot, it yields: it pushes with a finite force, and overlaps what that does not move.
class Pinches {
public:
    /// Changes the problem's constraints, before it is solved.
    void relieve(const World& world, StepProblem& problem);

private:
    /// A contact whose kinematic body advances on A, or has a penetration to remove.
    struct Pusher {
        ContactConstraint* contact;
        float advance;  ///< the speed along the normal
        float removal;  ///< the speed of position correction
        float speed;    ///< in any direction
    };

    /// The bodies of one jam.
    struct Load {
        float mass = 0;
        float minMass = infinity;
        Vec3 momentum = Vec3::Zero();
        float maxSpeed = 0;
        bool advancedOn = false;
    };

    void findPushers(const World& world, StepProblem& problem, const Island& island);
    bool findJams(const World& world, StepProblem& problem, const Island& island);
    void addJoints(StepProblem& problem, const Island& island);
    void limitForces(const World& world, StepProblem& problem, const Island& island);

    std::vector<Pusher> pushers_;
    std::vector<int> pushed_;  ///< solver bodies
    std::vector<Load> loads_;  ///< by jam
    JamTest test_;
    ArticulatedResponse joints_;
};

}  // namespace nwphx
