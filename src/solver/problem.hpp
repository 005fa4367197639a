// What the solver is given for one step, and what it answers.
#pragma once

#include <span>
#include <vector>

#include "base/twist.hpp"
#include "solver/batches.hpp"
#include "solver/contact_patch.hpp"
#include "solver/joint_rows.hpp"

namespace nwphx {

struct SolverBody {
    Twist velocity;               ///< with `leading` already added for the whole step; the answer too
    Vec3 leading = Vec3::Zero();  ///< the acceleration of free flight
    Twist spread;                 ///< the acceleration that constraints may hold, added substep by substep

    /// The part of the velocity that impacts gave the body too late to move it in this step.
    Twist withheld;

    float inverseMass = 0;
    Mat3 inverseInertia = Mat3::Zero();
    float gyration = 0;  ///< the mean moment of inertia over mass
    bool jointed = false;
    std::uint8_t lockedAxes = 0;  ///< along which a joint holds it; see withoutAxes

    Vec3 shift = Vec3::Zero();     ///< the answer: how the centre of mass moves
    Quat turn = Quat::Identity();  ///< and how the body turns, in world axes
};

struct ContactConstraint {
    ContactPatch* patch;
    int a;
    int b;
    Vec2 friction;  ///< along the tangent and the bitangent
    Vec2 creep;     ///< slip for a unit of friction force
    Vec3 surfaceSlip;
    float elasticity;
    float leastBounce;  ///< the closing speed below which the patch only stops
    float tolerance;    ///< a gap so small that it counts as a touch
    float slop;         ///< an overlap so small that the solver's own spring may remove it
    float removal;      ///< the share of overlap to remove in this step
    std::uint8_t pointCount;
    bool mayHit;            ///< false where it is sure not to close faster than `leastBounce` by itself
    bool overlaps = false;  ///< an answer: some of its depth is being removed
    bool overlapsVisibly = false;
    bool pressed = false;  ///< an answer: it has taken an impulse

    static constexpr std::uint32_t noWatcher = UINT32_MAX;
    std::uint32_t watcher = noWatcher;  ///< for the caller's use
};

struct JointConstraint {
    JointDescriber* describer;
    JointMemory* memory;
    int a;
    int b;
    JointPose pose;  ///< at the start of the step
};

struct IndexRange {
    int begin = 0;
    int end = 0;

    [[nodiscard]] int size() const { return end - begin; }

    template <class Item>
    [[nodiscard]] std::span<Item> of(std::vector<Item>& items) const {
        return std::span(items).subspan(begin, size());
    }
};

/// Bodies that constraints connect; or several such islands, one after the other.
struct Island {
    IndexRange bodies;
    IndexRange contacts;
    IndexRange joints;
    int substeps = 0;         ///< none for a body in free flight
    bool forced = false;      ///< some force other than gravity is spread over the substeps
    bool shoved = false;      ///< the game has moved something that the island must follow at once
    bool driven = false;      ///< has drivers: bodies of no inverse mass, which move as they are told
    bool correcting = false;  ///< an answer: overlap or a joint's error was being removed
};

struct Problem {
    float seconds = 0;
    FrictionBound friction = FrictionBound::PresentLoad;
    unsigned stepNumber = 0;
    std::vector<SolverBody> bodies;  ///< the first is the still body
    std::vector<ContactConstraint> contacts;
    std::vector<JointConstraint> joints;
    std::vector<Island> islands;  ///< those with equal substeps stand together
};

}  // namespace nwphx
