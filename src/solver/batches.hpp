// The memory that the wide kernels work on. A batch holds up to eight constraints with no moving body in
// common, one in each lane. Plain data only: the AVX2 kernels include this file.
#pragma once

#include "base/lanes.hpp"

namespace nwphx {

/// Stands for everything that the solver cannot move. Its rows are zero.
inline constexpr int stillBody = 0;

/// A body's velocity, or how far it has moved in this step.
struct alignas(32) MotionRow {
    Quad linear;
    Quad angular;
};

/// A body's inverse inertia in world axes, with its inverse mass in `diagonal.w`.
struct alignas(32) MobilityRow {
    Quad diagonal;
    Quad products;  ///< yz, zx, xy
};

/// The bodies on one side of a batch's constraints.
struct BatchSide {
    alignas(32) std::array<std::int32_t, batchWidth> body;
    Wide inverseMass;
    Wide3 inverseDiagonal;
    Wide3 inverseProducts;
};

/// A point lies at `x * tangent + y * bitangent` from the centre of its patch. The patch's normal motion has
/// three parts, its "lift": the rate at the centre, and the slopes of that rate along x and y.
struct PointLanes {
    Wide x, y;
    Wide separation;
    Wide impulse;  ///< of the present substep
    Wide total;    ///< of the step so far
    Wide mass;     ///< 0 for a point that a lane does not have
    Wide softness;
    Wide3 lift;  ///< that a unit impulse here causes
    Wide radius;
};

/// Friction has three parts too, its "slip": along the tangent, along the bitangent, and twist.
struct ContactBatch {
    int laneCount;
    int pointCount;  ///< the most that a lane has
    bool bMoves;     ///< false where every lane's B is still
    BatchSide a, b;
    Wide3 normal, tangent;
    Wide3 leverA, leverB;
    Wide recession;

    std::array<Wide3, 3> slipFromLoad;  ///< each part of slip, for a unit of impulse and of its two moments
    Wide3 twistFromFriction;
    Wide slideMass, twistMass;
    Wide3 surfaceSlip;          ///< of a conveyor
    Wide3 coefficient;          ///< along the tangent; that over the one along the bitangent; for twist
    std::array<Wide, 2> creep;  ///< slip for a unit of friction impulse
    Wide lastLoad, lastTwistLoad;
    Wide3 friction;
    Wide3 frictionMean;  ///< over the last substeps
    Wide3 frictionTotal;

    std::array<PointLanes, 4> points;
};

inline constexpr int maxJointRows = 8;

/// Keeps `linear . (vA - vB) + angularA . wA + angularB . wB + softness * impulse` within the rates, with an
/// impulse within its bounds.
struct RowLanes {
    Wide3 linear, angularA, angularB;
    Wide leastRate, mostRate;
    Wide leastImpulse, mostImpulse;
    Wide softness;
    Wide rigid;     ///< 1 for a lock or a limit, which gives as little as the solver can afford; else 0
    Wide equality;  ///< 1 where the rates are equal and the impulse has no bounds; else 0
    Wide impulse;   ///< of the present substep
    Wide total;     ///< of the step so far
};

inline constexpr int pivotRows = 3;

/// Two anchors that the first rows of a joint keep together, along X, Y and Z.
struct PivotLanes {
    Wide exists;  ///< 1 or 0
    Wide3 startLeverA, startLeverB, startError;
    Wide3 leverA, leverB, error;  ///< in the present substep
};

struct JointBatch {
    int laneCount;
    int rowCount;  ///< the most that a lane has
    bool hasPivots;
    bool onlyPivots;
    BatchSide a, b;
    Wide3 linear, angularA, angularB;  ///< the impulse of all rows in the present substep
    Wide3 linearTotal;
    PivotLanes pivot;
    std::array<RowLanes, maxJointRows> rows;
};

/// Indexed by body. The row before the first velocity takes what is written to the still body.
struct BodyRows {
    MotionRow* velocity;
    MotionRow* displacement;
    MotionRow* previous;  ///< the velocity at the end of the substep before
    const MobilityRow* mobility;
    const Quad* turn;  ///< so far, as a quaternion; of jointed bodies only
};

/// A rigid constraint is a stiff, damped spring, scaled to the substep h. With K its inverse mass, it keeps
///     rate + push * error / h + give * K * impulse = 0.
/// The warm start integrates the residual, so without `give` slow modes of a stack would grow: they decay
/// where give > push. Under a force F the error settles at (give / push) * K * F * h^2.
inline constexpr float rigidPush = 0.05F;
inline constexpr float rigidGive = 0.07F;

/// Friction has no error to push against, so a give would make it creep. It gives toward its own running mean
/// instead, which damps the same slow modes and leaves a steady force alone. Shares for each substep.
inline constexpr float frictionGive = 0.05F;
inline constexpr float frictionMemory = 0.025F;

enum class FrictionBound : std::uint8_t { None, PresentLoad, LastLoad };

struct ContactPass {
    float gapRate;      ///< the speed at which a unit of gap may close
    float overlapRate;  ///< the speed at which a unit of overlap is pushed out
    float give;
    FrictionBound friction;
    float elapsed;  ///< of the step, at the end of this substep
};

}  // namespace nwphx
