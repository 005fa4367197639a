#pragma once

#include <vector>

#include "collision/collide.hpp"
#include "solver/solver.hpp"
#include "world/body.hpp"

namespace nwphx {

/// One point of contact as one of its bodies felt it in the last step, in world space.
struct ContactReport {
    BodyId other;  ///< None once that body is destroyed
    Vec3d position;
    Vec3 normal;  ///< toward the asked body
    Vec3 force;   ///< on the asked body
    float closingSpeed;
    float slipSpeed;   ///< along the slip, so negative while sliding
    float crossSpeed;  ///< across the slip
};

/// The memory of the narrow phase.
struct PatchWorkspace {
    Collider collider;
    std::vector<Manifold> manifolds;
    std::vector<ContactPatch> former;
};

/// What is known of an island before it has its place in the solver's problem.
struct IslandPlan {
    int bodies = 0;
    int contacts = 0;
    int joints = 0;
    float strain = 0;  ///< the greatest load over mass and size, in 1/s^2
    float spin = 0;    ///< of its fastest jointed body
    Effort effort;
    bool anchored = false;    ///< rests on or hangs from something still
    bool weightless = false;  ///< one of its bodies feels no gravity
    bool shoved = false;
    int island = 0;  ///< its place in the problem
};

/// Memory that the stages of a step hand to each other, kept so that a settled step allocates nothing.
struct Workspace {
    std::vector<BodyId> pending;  ///< bodies whose contacts need a look
    std::vector<BodyId> jolted;
    std::vector<ContactId> updating;
    std::vector<ContactId> touching;  ///< the contacts for the solver
    std::vector<JointId> joints;      ///< and the joints
    PatchWorkspace patches;

    std::vector<int> planOf;  ///< by awake index
    std::vector<int> slotOf;  ///< by awake index: the body's place in the problem
    std::vector<IslandPlan> plans;
    std::vector<int> planOrder;
    std::vector<BodyId> bodyOf;  ///< by place in the problem
    Problem problem;
    Solver solver;

    BodyId reported = BodyId::None;
    std::vector<ContactReport> report;
};

}  // namespace nwphx
