#pragma once

#include "solver/articulations/articulation.hpp"
#include "solver/articulations/geometric_stiffness.hpp"
#include "solver/joint_batches.hpp"

namespace nwphx {

/// The joints that the substeps solve directly, an articulation at a time. They are described into batches as
/// the others are, and leave their impulses there.
class DirectJoints {
public:
    /// Sets `JointState::direct` for each of a group's joints, and factorises those symbolically. Sets
    /// `ContactConstraint::internal` too.
    void choose(Problem& problem, const Island& group, float substep);

    [[nodiscard]] int count() const { return count_; }

    /// One substep or one iteration of position correction, once the batches are described. It may run for
    /// different articulations at the same time.
    void solve(int index, const Problem& problem, JointBatches& batches, PackedTwist* velocities,
               JointStage stage);

    /// After the contacts' turn: passes on through the joints what those have done to single bodies, and
    /// leaves the impulses in the batches.
    void finish(int index, JointBatches& batches, PackedTwist* velocities);

private:
    struct BodyState {
        Vec3d freeLinear = Vec3d::Zero();  ///< its velocity without its joints
        Vec3d freeAngular = Vec3d::Zero();
        Vec3d linearChange = Vec3d::Zero();  ///< that they made in the last substep
        Vec3d angularChange = Vec3d::Zero();
    };

    struct System {
        Articulation articulation;
        GeometricStiffness stiffness;
        std::vector<BodyState> bodies;
        bool awaitsContacts = false;  ///< contacts call for a solve after them, so it needs none before
    };

    [[nodiscard]] bool add(const Problem& problem, int component);
    static void solveFromFreeVelocities(System& system, const Problem& problem, double seconds);

    JointGraph graph_;
    std::vector<System> systems_;  ///< it never shrinks
    int count_ = 0;
    float substep_ = 0;
};

}  // namespace nwphx
