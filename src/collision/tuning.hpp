// The tuning constants of the collision layer. "Chosen" marks a matter of judgement, and "derived" a value
// that follows from others. Rounding bounds that are a small multiple of epsilon, and arbitrary skew
// directions, stay beside their arithmetic.
#pragma once

#include <cstddef>
#include <cstdint>

namespace nwphx::tuning {

// ---- Broad phase ----

/// Tree levels: above this height the AABB tree is balanced. Chosen to bound the traversal stacks.
inline constexpr std::uint32_t treeMaxUnbalancedHeight = 40;
/// Fraction of a ray's start coordinates: pads the slab test. Derived: above the float rounding of 6e-8.
inline constexpr double treeRayRelativePadding = 2e-7;
/// World units: pads a ray that starts at zero. Chosen.
inline constexpr double treeRayMinPadding = 1e-20;
/// Per world unit: the cap on the inverse of a ray's component. Chosen to be finite as a float.
inline constexpr double treeRayMaxInverse = 1e30;
/// Relative: how early a ray's entry into a box is reported. Chosen above the slab test's rounding.
inline constexpr float treeRayEntryTolerance = 1e-6F;

// ---- Tolerances between two convex shapes ----
// "Size" is the smaller inner radius, and "magnitude" that of their coordinates.

/// Fraction of size: its part in the noise, the error that rounding shapes and poses to float can cause.
/// Chosen.
inline constexpr double contactNoiseSizeRatio = 2e-6;
/// Fraction of magnitude: its part in the noise. Derived: about one float ULP.
inline constexpr double contactNoiseMagnitudeRatio = 1e-7;
/// Fraction of size: its part in the tolerance of GJK and EPA. Chosen so small because a normal on a round
/// surface errs by its square root.
inline constexpr double gjkToleranceSizeRatio = 1e-10;
/// Fraction of magnitude: its part in that tolerance. Chosen well above the rounding of a double.
inline constexpr double gjkToleranceMagnitudeRatio = 1e-13;
/// Fraction of size: contact points that are nearer count as one. Chosen.
inline constexpr double contactWeldSizeRatio = 1e-3;
/// Fraction of the separation: the bias by which a face axis beats a slightly better one. Chosen so that the
/// axis does not flip between steps.
inline constexpr double axisTieSeparationRatio = 0.02;
/// Fraction of size: the cap on that bias. Chosen.
inline constexpr double axisTieSizeRatio = 1e-4;

// ---- GJK and EPA ----

/// Count: the limit on GJK iterations. Chosen high, as round shapes converge only linearly.
inline constexpr int gjkMaxIterations = 64;
/// Barycentric weight: keeps that of a tetrahedron's newest vertex positive despite rounding. Chosen.
inline constexpr double gjkMinFourthWeight = 1e-12;
/// Count: the vertices of the polytope. Chosen to fit on the stack; its indices are bytes.
inline constexpr std::size_t epaMaxVertices = 96;
/// GJK tolerances: a new vertex sees the faces that it is higher above. Chosen.
inline constexpr double epaVisibleHeight = 0.01;
/// GJK tolerances: faces this near the closest are searched for the witness point. Chosen.
inline constexpr double epaWitnessTolerance = 4;
/// GJK tolerances: a thinner Minkowski difference is flat, and the cores are just in contact. Chosen.
inline constexpr double epaMinThickness = 4;
/// Count: the limit on GJK runs that refine an axis on which EPA did not converge. Chosen.
inline constexpr int epaRefineIterations = 16;
/// GJK tolerances: how far apart the cores are set for each such run. Chosen.
inline constexpr double epaRefineClearance = 1e6;

// ---- Separating axis test, and contact features ----

/// Count: larger hulls use GJK and EPA. Derived: the edge culling has a bit for each vertex, in lanes of 32
/// bits.
inline constexpr std::size_t satMaxVertices = 32;
/// Multiple of size: hulls whose origins are nearer are clipped in single precision, and so are triangles
/// that are nearer than the second, in outer radii. Derived: rounding stays below a fifth of the solver's
/// tolerance.
inline constexpr float maxFloatDistance = 512;
inline constexpr float maxFloatTriangleDistance = 16;
/// Sine below which two boxes' edges give no axis. Chosen: a face's is then as good.
inline constexpr float minBoxEdgeSine = 1e-3F;
/// Count: the limit on Newton's iterations between a cylinder and a segment or another's rim. Chosen: most
/// take four, and GJK takes over where they fail.
inline constexpr int cylinderMaxIterations = 16;
/// Radians, or the share of a segment: a step that ends them. Derived: the next would be below GJK's
/// tolerance.
inline constexpr double cylinderConvergedStep = 1e-6;
/// Fraction of size: up to this depth, an axis that is the best around is taken as the best of all. Chosen.
inline constexpr double cylinderMaxDepth = 0.1;
/// Count: a face with more corners is thinned before clipping. Chosen to bound the work.
inline constexpr std::size_t featureMaxCorners = 32;
/// Cosine between a polygon's normal and the axis: below it only the leading edge is clipped. Chosen.
inline constexpr double featureMinFacingCosine = 0.05;
/// Fraction of a hull's inner radius: how far off the surface its supporting face is sought. Chosen.
inline constexpr double featureProbeSizeRatio = 0.01;
/// Fraction of magnitude, added to that distance. Chosen well above float rounding.
inline constexpr double featureProbeMagnitudeRatio = 1e-4;
/// Squared cosine between a capsule's core and the axis: below it the feature is its side. Chosen as 45
/// degrees.
inline constexpr double capsuleSideSquaredCosine = 0.5;
/// Sine of the tilt below which a cap keeps four fixed points. Chosen; "A standing cylinder or cone keeps the
/// same four points through tremors" needs it.
inline constexpr double flatCapSine = 3e-4;
/// Sine between a cone's own axis and the contact axis: below it the feature is the tip alone. Chosen.
inline constexpr double coneTipSine = 1e-3;
/// Fraction of a cone's base radius: the radius of curvature taken for its whole side. Chosen small, so that
/// it does not bulge near the tip.
inline constexpr double coneSideRadiusRatio = 0.2;
/// Squared sine below which two capsule cores are parallel. Chosen.
inline constexpr double capsuleParallelSquaredSine = 1e-20;
/// Fraction of magnitude: capsule cores that are nearer intersect, and give no direction. Chosen.
inline constexpr double capsuleCoincidentRatio = 1e-10;

// ---- Clipping and manifold reduction ----

/// Squared cosine above which two edges are parallel, and give two points. Chosen as about 8 degrees.
inline constexpr double clipParallelSquaredCosine = 0.98;
/// Fraction of their summed radii: how far beside each other two round sides still give points. Chosen.
inline constexpr double clipLineOffsetRatio = 0.1;
/// Fraction of the smaller radius: a disc that overhangs another by less lies within it. Chosen.
inline constexpr double clipNestedDiscRatio = 0.05;
/// Multiple of the noise: how far beside a feature a point still counts as over it. Chosen.
inline constexpr double clipNoiseFactor = 4;
/// Fraction of a round side's radius, added to that distance. Chosen.
inline constexpr double clipRoundSideRatio = 1e-3;
/// Cosine: when the axis snaps to a face by a larger angle, the features are found again. Chosen.
inline constexpr double featureReuseCosine = 0.999;
/// Multiple of the axis bias: clipped points must come this near SAT's separation, or GJK takes over. Chosen.
inline constexpr double satAcceptTieFactor = 2;
/// Fraction of the weld distance: points within it of the deepest tie for first place. Chosen.
inline constexpr float reductionDepthTieRatio = 0.005F;
/// Factor by which a later point must beat an earlier one. Chosen so that rounding does not settle ties.
inline constexpr float reductionScoreBias = 1.003F;
/// Radians: a manifold's points should hold a body that tilts this far on them, so a hull's faces within it
/// of the axis give points. Chosen as about as far as a body can roll in a step.
inline constexpr float bearingTilt = 0.45F;
inline constexpr float bearingCosine = 1 - bearingTilt * bearingTilt / 2;
/// Count: a hull with no more faces has none within that angle of another.
inline constexpr std::size_t facesOfBox = 6;
/// Fraction of size: how deep a point that is left out may then sink. Chosen below the solver's tolerance.
inline constexpr float bearingDepthRatio = 2.5e-4F;

/// Count: of more candidates for that, only the deepest are looked at. Chosen to bound the work.
inline constexpr std::size_t maxBearingCandidates = 256;

// ---- Midphase ----

/// Count: a compound with no more parts has each of them tested against another's tree. Chosen for speed.
inline constexpr std::size_t maxScannedParts = 8;
/// A compound's outer radius over a part's, beyond which the part is swept along its own path. It keeps that
/// share of the margin for the compound's rotation, since an impact at one end swings the other. Chosen.
inline constexpr float smallPartRatio = 8;
inline constexpr float smallPartMarginShare = 0.25F;

// ---- Speculative sweep ----
// "Ghost tolerances" are multiples of the depth by which a shape may pass through an edge.

/// Ghost tolerances: closing by less is resting or sliding. Chosen.
inline constexpr float sweepNoiseGhostRatio = 0.01F;
/// Fraction of the motion, added to that. Chosen above float rounding.
inline constexpr float sweepNoiseMotionRatio = 1e-6F;
/// Sine of the angle of approach above which a hit is no ghost collision. Chosen as about twice 0.09, the
/// slope at which a sphere hits an edge when it dips one ghost tolerance, 0.004 radii, below it.
inline constexpr float sweepSteepSine = 0.2F;
/// Count: the limit on advances along the motion. Chosen.
inline constexpr int sweepMaxIterations = 8;
/// Multiple of the motion: how far ahead a contact is verified. Chosen.
inline constexpr float sweepMaxMotions = 2;
/// Ghost tolerances, added to that. Derived: that sphere is in contact with the edge from sqrt(2 / 0.004) =
/// 22 of them away.
inline constexpr float sweepLookAheadGhosts = 25;
/// Ghost tolerances: a penetration this deep confirms the hit. Chosen.
inline constexpr float sweepConvergedDepth = 0.75F;
/// Cosine within which the normal ahead confirms that of the start, for shapes in contact. Chosen.
inline constexpr float sweepConfirmContactCosine = 0.98F;
/// The same for shapes that are apart. Chosen.
inline constexpr float sweepConfirmApartCosine = 0.99999F;
/// Fraction of the closing distance at the start that the normal ahead must keep to confirm it. Chosen.
inline constexpr float sweepConfirmClosingRatio = 0.9F;
/// Radians: a normal this near a face's is that face's. Chosen.
inline constexpr float faceNormalTolerance = 1e-4F;
/// Cosine between the motion and a normal above which the hit ends the search for what lies behind. Chosen.
inline constexpr float sweepHeadOnCosine = 0.9F;
/// Count: the limit on conservative advancement for a time of impact. Chosen.
inline constexpr int toiMaxIterations = 16;
/// Fraction of the target depth: an advance that closes by less has converged. Chosen.
inline constexpr float toiDepthTolerance = 0.01F;
/// Fraction of the motion, added to that. Chosen above float rounding.
inline constexpr float toiMotionTolerance = 1e-6F;

// ---- Triangle meshes ----

/// Height over longest edge: a thinner triangle is skipped. Chosen near float rounding.
inline constexpr double sliverAspectRatio = 1e-7;
/// The same: a thinner one has its edge planes found in double. Chosen.
inline constexpr double minFloatAspectRatio = 1e-3;
/// Radians: how far outside an edge's Voronoi region a normal may lie. Chosen.
inline constexpr float activeEdgeTolerance = 2e-3F;
/// Cosine: a boundary edge never gives a normal this near the triangle's back. Chosen.
inline constexpr float boundaryEdgeBackCosine = 0.999F;
/// Cosine: a normal this near an edge plane's, seen along the face normal, belongs to that edge and not to a
/// vertex. Chosen.
inline constexpr float edgeRegionCosine = 0.9995F;
/// Groups of four vertices: a larger hull is culled by its AABB. Chosen to bound the work.
inline constexpr std::size_t footprintMaxGroups = 32;
/// Ghost tolerances: pads the edge planes that cull a triangle. Chosen.
inline constexpr float footprintPadding = 0.1F;
/// World units: keeps the inverse of a height of zero finite. Chosen.
inline constexpr float footprintHeightBias = 1e-18F;
/// Cosine above which two triangles are parallel. Chosen.
inline constexpr float meshParallelCosine = 0.9999F;
/// Cosine between face normals above which an edge is internal for a hull. Chosen as 5 degrees.
inline constexpr float hullActiveEdgeCosine = 0.996F;
/// Ghost tolerances: a contact that is less deep is shallow, and a boundary edge may push it toward the back.
/// Chosen.
inline constexpr float shallowContactGhosts = 2;
/// Ghost tolerances: a manifold this near the shape's lowest point keeps all of the shape off its plane.
/// Chosen.
inline constexpr float blockingDepthTolerance = 0.1F;
/// Count: the planes behind which triangles are culled. Chosen.
inline constexpr std::size_t maxBlockingPlanes = 8;
/// Cosine to a blocking plane's normal above which a manifold behind it is kept. Chosen.
inline constexpr float blockedNormalCosine = 0.95F;
/// Count: the manifolds that a tentative one is compared with. Chosen to keep the work linear.
inline constexpr std::size_t tentativeMaxComparisons = 64;

// ---- Manifold merging ----

/// Count: the limit on manifolds between two shapes. Chosen to bound the work of the solver.
inline constexpr std::size_t maxManifoldsPerPair = 12;
/// Radians between the normals of a hull's manifolds that merge. Chosen as about 5 degrees.
inline constexpr float hullManifoldMergeAngle = 0.09F;
/// Radians, for any other shape. Chosen small: the points of a round shape move with the normal, so a
/// borrowed normal would make it roll.
inline constexpr float roundManifoldMergeAngle = 0.01F;
/// Radians: while clusters are too many the angle doubles, until it is beyond this. Chosen.
inline constexpr float maxManifoldMergeAngle = 0.5F;
/// Ghost tolerances: how far the planes of a cluster may diverge over the motion. Chosen.
inline constexpr float manifoldMergeDrift = 0.1F;
/// Fraction of the motion, added to that. Chosen above float rounding.
inline constexpr float manifoldMergeDriftRounding = 1e-5F;
/// Fraction of A's inner radius: merged points that are nearer count as one. Chosen.
inline constexpr float manifoldMergeWeldRatio = 0.02F;

// ---- Shape casts and overlaps ----

/// Fraction of a query shape's outer radius: its skin, within which a contact is neither a hit nor an
/// overlap. Chosen.
inline constexpr double querySkinRatio = 2e-5;
/// Fraction of its inner radius: the cap on the skin. Chosen.
inline constexpr double queryMaxSkinRatio = 0.1;
/// Relative: pads a query's AABB. Chosen above float rounding.
inline constexpr double queryBoundsPadding = 1e-6;
/// Fraction of the distance cast, added to the GJK tolerance. Derived: a few steps of a double.
inline constexpr double castGjkToleranceRatio = 1e-15;
/// Fraction of their coordinates: pads the planes and balls that cull a sub-shape. Chosen well above the
/// rounding of a double, since a thin triangle's normal is less exact.
inline constexpr double castPlaneRounding = 1e-10;
/// Count: the limit on conservative advancement in a shape cast. Chosen.
inline constexpr int castMaxIterations = 64;
/// Fraction of the skin: a cast this near its target depth has converged. Chosen.
inline constexpr double castToleranceSkinRatio = 0.001;
/// Count: the resting planes of a shape cast. Chosen.
inline constexpr std::size_t castMaxRestingPlanes = 8;
/// Fraction of the shape's inner radius: an initial overlap of up to this depth is resting contact. Chosen.
inline constexpr double castMaxRestingDepth = 0.1;
/// Radians: a normal this near a triangle's is its face's. Chosen a little above `activeEdgeTolerance`.
inline constexpr double castFaceNormalTolerance = 3e-3;
/// One less the cosine within which two resting planes are the same. Chosen.
inline constexpr double castSamePlaneTolerance = 1e-12;
/// Fraction of the shape's inner radius: the cap on the drift that a float's error in direction is allowed.
/// Chosen.
inline constexpr double castMaxSlopeError = 1e-3;
/// Sine of the angle of approach above which a cast moves into a plane, however short it is. Chosen so that
/// many short casts cannot creep through a wall.
inline constexpr double castSteepSine = 0.05;

// ---- A character's plane solver ----

/// Fraction of the wanted move: a smaller violation of a plane is noise. Chosen above float rounding.
inline constexpr double planeSolverNoiseRatio = 1e-6;
/// Multiple of that noise: a larger violation at the end shortens the move. Chosen.
inline constexpr double planeSolverFailureFactor = 100;
/// Squared sine below which two planes are parallel. Chosen.
inline constexpr double planeSolverParallelSquaredSine = 1e-18;
/// Sine below which a line is parallel to a plane. Derived: the root of the above.
inline constexpr double planeSolverParallelSine = 1e-9;

}  // namespace nwphx::tuning
