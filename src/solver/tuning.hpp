// The tuning constants of the solver. Constants only: the AVX2 kernels include this file.
#pragma once

namespace nwphx::tuning {

// Soft constraints. With K = J M^-1 J^T and the substep h, a rigid constraint keeps
//     Cdot + baumgarteFactor * C / h + rigidCompliance * K * impulse = 0,
// which is a stiff, damped spring. Under a force F, C settles at (rigidCompliance / baumgarteFactor) K F h^2.

/// The share of a constraint's error that a substep removes. Chosen. Pinned by "A column of twenty cubes
/// stands".
inline constexpr float baumgarteFactor = 0.05F;

/// As a share of K. The warm start integrates the residual, so without compliance the slow modes of a stack
/// would grow. Derived: they decay where it exceeds the Baumgarte factor. The margin is chosen.
inline constexpr float rigidCompliance = 0.07F;
static_assert(rigidCompliance > baumgarteFactor);

// Friction has no position error, so compliance would make it creep. Its impulse relaxes toward its own
// running mean instead, which damps the same slow modes and leaves a steady force alone.

/// The share of the way that the impulse goes to the mean in a substep, and that the mean goes to the
/// impulse. Chosen. Pinned by "Static friction holds a pushed box without creep".
inline constexpr float frictionRelaxation = 0.05F;
inline constexpr float frictionMeanRate = 0.025F;

/// A floor under the bitangent's friction coefficient, which is a divisor. Chosen.
inline constexpr float minFrictionEllipseCoefficient = 1e-6F;

// Impacts

/// The Gauss-Seidel iterations in each phase of an impact. Chosen.
inline constexpr int maxImpactIterations = 48;

/// The precision of an impact, as a share of its closing speed. Chosen.
inline constexpr float impactTolerance = 1e-4F;

/// A floor under an impact row's K, as a share of the bodies' inverse masses. Chosen: it bounds the impulse
/// where axis locks leave next to no freedom along the row.
inline constexpr float minImpactInverseMass = 1e-3F;

/// The impacts in a step for an island of up to `smallIslandContacts` contacts, and in inverse proportion for
/// more. Derived: a ball between a wall and one a million times heavier needs 3,142.
inline constexpr int smallIslandImpactBudget = 4096;
inline constexpr int smallIslandContacts = 4;

/// Any island may have this many impacts, and one for each contact. Chosen: nobody can tell in a crowd.
inline constexpr int baseImpactBudget = 64;

// Position correction

/// Substeps for each iteration. Chosen: penetration is removed slowly, so a rough answer serves.
inline constexpr int substepsPerCorrectionIteration = 4;

/// Iterations for each substep, where the game has displaced a body or left a joint in error. Chosen: that
/// must be right in one step.
inline constexpr int fullCorrectionIterationsPerSubstep = 2;

/// In radians, for each application. Chosen: the correction is linearised, and holds only for small
/// rotations.
inline constexpr float maxCorrectionRotation = 0.3F;

/// In contact tolerances: what is added to a penetration before its share is taken. Chosen, so that its
/// removal comes to an end.
inline constexpr float depenetrationBias = 5;

/// In contact tolerances: the penetration that a player could see. Chosen.
inline constexpr float visiblePenetration = 20;

/// An island with this many contacts nearly always has some invisible penetration, so it is corrected only
/// once in that many steps. Chosen for speed.
inline constexpr int lazyCorrectionContacts = 500;
inline constexpr unsigned lazyCorrectionPeriod = 3;

// Joints

/// The share of a joint's position error that a step removes, until the game sets another. Chosen.
inline constexpr float defaultJointErrorReduction = 0.9F;

/// In units or radians: a smaller position error is left to the soft constraint. Chosen.
inline constexpr float jointSlop = 2e-5F;

/// In radians. Chosen: no load makes an error so large, so the angle has jumped, as one may at a half turn.
inline constexpr float maxAngularComplianceError = 0.2F;

/// The share by which the diagonal of a joint's K is raised. Chosen, to keep dependent rows solvable.
inline constexpr float jointRegularisation = 1e-5F;

/// A spring's implicitness is this times k K h^2, from `minSpringImplicitness` to 1. Chosen: an explicit
/// spring is stable below k K h^2 = 4, and this one is fully implicit from 1/4.
inline constexpr float springImplicitnessGain = 4;
inline constexpr float minSpringImplicitness = 0.01F;

/// Stands for no bound on a row's impulse, stiffness or damping. Chosen within the range of a float.
inline constexpr float unboundedRowValue = 1e30F;

// Threads

/// The work that is worth handing to another thread. Chosen.
inline constexpr int solverBatchesPerChunk = 6;
inline constexpr int solverBodiesPerChunk = 256;

}  // namespace nwphx::tuning
