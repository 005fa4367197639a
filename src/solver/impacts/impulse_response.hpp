#pragma once

#include "solver/articulations/articulated_response.hpp"
#include "solver/impacts/body_row.hpp"

namespace nwphx {

/// The changes of velocity that some impulses cause in an island, through the locks of its joints. Its cost
/// is in proportion to the bodies that they move. When it first meets an articulation, it fits the velocities
/// of that to its joints.
class ImpulseResponse {
public:
    void bind(Problem& problem, const Island& island);

    /// Forgets all impulses.
    void clear();
    /// `internal` is for an impulse that a joint's limit gives.
    void add(const BodyRow& row, float impulse, bool internal);
    /// Finds the changes, once all impulses are added.
    void propagate();

    [[nodiscard]] std::span<const int> movedBodies() const { return moved_; }
    [[nodiscard]] bool movesArticulations() const { return !movedArticulations_.empty(); }
    [[nodiscard]] const Twist& changeOf(int body) const { return changes_[body]; }
    [[nodiscard]] float changeOf(const BodyRow& row) const {
        return row.rate(changes_[row.a], changes_[row.b]);
    }

    /// Calls `visit(bodyRow, row)` for each limit of a moved body that is at its stop.
    template <class Visit>
    void forEachStop(Visit visit) {
        for (const int articulation : movedArticulations_) {
            for (const Articulation::Joint& joint : joints_.jointsOf(articulation)) {
                forEachRigidRow(*problem_, joint, [&](const BodyRow& bodyRow, const auto& row, bool isLock) {
                    if (!isLock) visit(bodyRow, row);
                });
            }
        }
    }

    /// Counts the impulses toward the joints' forces. If that would break one, it counts nothing and returns
    /// false. The bodies of that articulation then answer alone for the rest of the step, which leaves it to
    /// the substeps to load the joint and break it.
    [[nodiscard]] bool loadJoints();

    /// All the bodies of its articulation; none if it answers alone.
    [[nodiscard]] std::span<const int> bodiesJoinedTo(int body);

private:
    enum class Status : std::uint8_t { Unmet, Holding, Overloaded };

    /// Linear, and angular about the centre of mass.
    struct Push {
        int body;
        Twist impulse;
        Twist external;  ///< the part that no limit gives
    };

    [[nodiscard]] int articulationOf(int body);
    [[nodiscard]] Twist freeResponse(int body, const Twist& impulse) const;
    void meet(int articulation);
    bool project(int articulation);
    void endBlow(int articulation, bool borne);
    [[nodiscard]] bool canBear(const Articulation::Joint& joint) const;
    void push(int body, const Twist& impulse, bool internal);

    Problem* problem_ = nullptr;
    ArticulatedResponse joints_;
    std::vector<Status> statuses_;  ///< by articulation, as far as they have been met
    std::vector<Push> pushes_;
    std::vector<Twist> changes_;    ///< by body; zero for all but `moved_`
    std::vector<Twist> projected_;  ///< by body; zero between uses
    std::vector<int> moved_;
    std::vector<int> movedArticulations_;
};

}  // namespace nwphx
