#pragma once

#include "base/crew.hpp"
#include "solver/contact_batches.hpp"
#include "solver/joint_batches.hpp"
#include "solver/kernels.hpp"

namespace nwphx {

/// Carries islands that take the same number of substeps through a step, all in one set of batches.
class Substeps {
public:
    /// For the calls that follow.
    void equip(const Kernels& kernels, Crew& crew) {
        kernels_ = &kernels;
        crew_ = &crew;
    }

    /// Sets the bodies' velocities, shifts and turns, and the constraints' forces.
    void simulate(Problem& problem, const Island& group);

    /// After `simulate`: moves the bodies out of overlap, and joints out of slack, without changing a
    /// velocity.
    void correct(Problem& problem, const Island& group, int passes);

private:
    void loadBodies(Problem& problem, const Island& group, float substep);
    void prepareContacts(Problem& problem, const Island& group, float substep);
    void solveJoints(const Problem& problem, JointStage stage, float substep);
    void solveContacts(const ContactPass& pass);
    void advanceBodies(Problem& problem, const Island& group, float substep, bool repeat);
    void storeResults(Problem& problem, const Island& group);
    [[nodiscard]] BodyRows rows() {
        return {velocity_.data() + 1, displacement_.data(), previous_.data(), mobility_.data(), turn_.data()};
    }

    const Kernels* kernels_ = nullptr;
    Crew* crew_ = nullptr;
    std::vector<MotionRow> velocity_;
    std::vector<MotionRow> previous_;
    std::vector<MotionRow> displacement_;
    std::vector<MobilityRow> mobility_;
    std::vector<Quad> turn_;
    std::vector<int> jointed_;
    ContactBatches contacts_;
    JointBatches joints_;
};

}  // namespace nwphx
