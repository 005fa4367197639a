// The tuning constants of the shapes layer. "Chosen" marks a matter of judgement, and "derived" a value that
// follows from others. Rounding bounds that are a small multiple of epsilon, and arbitrary skew directions,
// stay beside their arithmetic.
#pragma once

#include <cstddef>
#include <cstdint>

namespace nwphx::tuning {

// ---- Sizes ----

/// World units: a smaller size counts as zero. Chosen.
inline constexpr double minShapeSize = 1e-5;
/// World units: the smallest size that stands in for zero. Chosen; pinned by "Only a size of zero is made
/// thin".
inline constexpr double minThinSize = 2e-3;
/// Fraction of a shape's length: the size that stands in for zero. Chosen to be hard to see; pinned by the
/// same test.
inline constexpr double thinSizeRatio = 2e-3;
/// World units: the cap on that size. Chosen to be hard to see.
inline constexpr double thinSizeCap = 0.02;
/// Fraction of a shape's length: the floor on that size, which overrides the cap. Chosen well above float
/// rounding.
inline constexpr double minThinSizeRatio = 1e-5;
/// World units: the largest full size of a primitive. Chosen so that its square fits in a float.
inline constexpr double maxPrimitiveSize = 2e18;
/// Fraction of a primitive's length: a smaller size counts as zero. Chosen.
inline constexpr double minPrimitiveAspect = 1e-12;
/// World units: how far the floor's bounds extend, and a terrain's downward. Chosen above the largest
/// coordinate that a game may give, 1e18.
inline constexpr float unboundedExtent = 1e19F;
/// Factor: the smallest scale of a level or terrain. Chosen; "No scale takes a level or terrain beyond finite
/// bounds" needs it.
inline constexpr double minMeshScale = 1e-9;
/// World units: scaling grows no coordinate of a level or terrain beyond this. Derived: the limit on what a
/// game may give.
inline constexpr double maxScaledCoordinate = 1e18;

// ---- Bounding volume hierarchy ----

/// Count: the bins of the surface area heuristic. Chosen.
inline constexpr int bvhSahBins = 16;
/// Bins: keeps the largest key inside the last bin. Chosen.
inline constexpr float bvhSahBinInset = 0.01F;

// ---- Rays ----

/// Fraction of a ray's coordinates: pads slab tests against rounding. Chosen as some 50 steps of a double.
inline constexpr double rayRelativeError = 1e-14;
/// World units: stands in for the length of a ray that has none. Chosen so that its inverse is finite.
inline constexpr double rayMinLength = 1e-300;
/// Slope: the smallest component of a direction in the slab test. Chosen so that its inverse times a
/// coordinate fits in a float.
inline constexpr float rayMinSlope = 1e-18F;
/// Outer radii: a ray that starts further from a convex shape is restarted at its closest approach. Chosen.
inline constexpr double rayRecentreDistance = 16;
/// Relative: how far a hit's fraction may lie outside those of the triangle's corners. Chosen.
inline constexpr double rayTriangleFractionTolerance = 1e-12;

// ---- Levels and terrains ----

/// Cosine between face normals: below it two triangles are the two sides of a wall, and their edge is a
/// boundary. Chosen.
inline constexpr double foldedEdgeCosine = -0.9999;
/// Corners: how far ahead a level's vertex welding prefetches its hash table. Chosen.
inline constexpr std::size_t weldPrefetchDistance = 16;
/// Fraction of a boundary edge's length: a crack at its end that is narrower is welded. Chosen: above the
/// digits that a model's file loses, and too little to see.
inline constexpr double weldEdgeRatio = 2e-4;
/// Count: how many vertices each is compared with for that. Chosen to keep the work linear.
inline constexpr std::size_t maxVerticesComparedInWeld = 64;
/// Count: of the triangles that share an edge, how many each is compared with. Chosen to keep the work
/// linear.
inline constexpr std::size_t maxTrianglesComparedAtEdge = 32;
/// Cells: the side of a tile, which is a leaf of a terrain's BVH. Chosen.
inline constexpr int terrainTileCells = 8;
/// Cells: a wider query gets a coarser grid. Chosen to bound its work.
inline constexpr double terrainMaxQueryCells = 256;
/// World units: stands in for a cell width of zero. Chosen.
inline constexpr float terrainMinCellWidth = 1e-6F;
/// World units: the widest cell. Chosen so that a terrain's width fits in a float.
inline constexpr float terrainMaxCellWidth = 1e30F;

// ---- Convex shapes ----

/// Count: a hull with more vertices gets its rotated local AABB in place of a tight one. Chosen for speed.
inline constexpr std::size_t exactBoundsMaxVertices = 64;
/// Count: up to here a support query scans every vertex, and beyond it climbs along edges. Chosen for speed.
inline constexpr std::size_t hullMaxScannedVertices = 32;
/// Count: a hull that needs more vertices is simplified. Chosen to bound memory and build time.
inline constexpr std::size_t hullMaxVertices = 4096;
/// Count: debug-draw segments in a quarter of a circle. Chosen.
inline constexpr int outlineSegmentsPerQuarter = 6;

// ---- Hull builder ----

/// Fraction of a cloud's length: a narrower cloud is a line, and has no normal of its own. Chosen.
inline constexpr double hullCollinearRatio = 1e-8;
/// A cloud is flat where it is this many times thinner than the size that stands in for zero. Chosen.
inline constexpr double hullFlatDivisor = 4;
/// Float ULPs of the coordinates: a thinner cloud is flat. Chosen.
inline constexpr double hullFlatUlps = 4;
/// Float ULPs of the coordinates: the smallest thickness that a flat cloud is given. Chosen.
inline constexpr double hullThinUlps = 16;
/// Multiple of `hullMaxVertices`: Quickhull stops after so many insertions, those buried later included.
/// Chosen.
inline constexpr std::size_t hullMaxInsertionsFactor = 4;
/// Fraction of a seed triangle's width: how far under its plane a vertex of the same face may lie. Chosen
/// between modelling noise and the facets of a curve: see "A noisy box has six faces" and "A prism keeps each
/// of its sides, and one face at each end".
inline constexpr double hullCoplanarRatio = 6e-4;
/// Fraction of the cloud's length: the floor on that tolerance. Chosen.
inline constexpr double hullMinCoplanarRatio = 1e-5;
/// Fraction of the cloud's thickness: the cap on that tolerance. Chosen.
inline constexpr double hullMaxCoplanarRatio = 0.01;
/// Float ULPs of the coordinates: a floor on that tolerance that overrides the cap. Chosen.
inline constexpr double hullCoplanarUlps = 2;
/// Fraction of the cloud's thickness: the cap on that second floor. Chosen.
inline constexpr double hullMaxRoundingRatio = 0.05;
/// Cosine between the normals of a seed and a triangle that joins its face. Chosen.
inline constexpr double hullMergeCosine = 0.9;
/// Coplanarity tolerances: a dropped vertex higher than this over a face is restored. Chosen.
inline constexpr double hullRestoreHeightFactor = 2;
/// Coplanarity tolerances: a dropped vertex further than this from the surface is restored. Chosen.
inline constexpr double hullRestoreDistanceFactor = 4;
/// Count: the limit on rounds of dropping vertices and rebuilding. Chosen.
inline constexpr int hullDenoiseIterations = 4;

// ---- Convex decomposition ----

/// Fraction of a mesh's length: the concavity tolerance, which is the depth of a hollow that may be filled
/// in. Chosen.
inline constexpr double concavityRatio = 0.01;
/// Fraction of a mesh's length: the snap distance, within which a point is on a plane. Chosen.
inline constexpr double decompositionSnapRatio = 1e-5;
/// Float ULPs of the coordinates, added to the snap distance. Chosen.
inline constexpr double decompositionSnapUlps = 2;
/// Snap distances: a mesh with a smaller concavity tolerance is too coarse to cut, and becomes one hull.
/// Chosen.
inline constexpr double minConcavityInSnaps = 16;
/// Count: a mesh with more connected components is cut as a whole. Chosen because orienting them takes
/// quadratic time.
inline constexpr std::size_t decompositionMaxShells = 128;
/// Fraction of its bounding box's volume: a mesh that encloses less is a sheet. Chosen.
inline constexpr double minMeshVolumeRatio = 1e-6;
/// Fraction of its hull's volume: a mesh of one piece that fills more is convex. Chosen.
inline constexpr double convexMeshVolumeRatio = 0.9999;
/// Count: the limit on cuts of one mesh. Chosen to bound the number of hulls.
inline constexpr int decompositionMaxCuts = 127;
/// Count: the budget of polygons made. Chosen to bound the build time.
inline constexpr std::size_t decompositionMaxPolygons = 2'000'000;
/// Count: the budget of triangle tests. Chosen to bound the build time.
inline constexpr std::size_t decompositionMaxTriangleTests = 30'000'000;
/// Snap distances: how far into its cell a corner is moved before the inside test. Chosen.
inline constexpr double cellCornerInset = 8;
/// Count: the polygons of a piece from which its concavity is measured. Chosen.
inline constexpr std::size_t concavityMaxSamples = 2048;
/// Fraction of the way from a polygon's centre to a corner, at which a further sample lies. Chosen.
inline constexpr double concavitySampleSpread = 0.75;
/// Cosine: a concavity ray that is more nearly parallel to a face does not leave through it. Chosen.
inline constexpr double concavityMinExitCosine = 1e-6;
/// Concavity tolerances: how far along its ray a concavity is probed for open space. Chosen.
inline constexpr int concavityMaxProbeDistance = 128;
/// Concavity tolerances: open space is at least this far from the surface. Chosen.
inline constexpr double concavityClearance = 0.75;
/// Count: the polygons that stand for a piece while cuts are compared. Chosen.
inline constexpr int cutSamplePolygons = 256;
/// Count: the polygons whose planes and mitres are candidate cuts. Chosen.
inline constexpr int cutCandidatePolygons = 12;
/// Radians: faces that are more nearly parallel have no mitre. Chosen.
inline constexpr double cutMinMitreAngle = 1e-3;
/// A cut leaves pieces at least as thick as the concavity tolerance over this. Chosen.
inline constexpr double cutMinThicknessDivisor = 4;
/// Weight of the penalty for a thin piece, against the overhang. Chosen.
inline constexpr double cutThinnessWeight = 0.5;
/// Count: two hulls with more vertices together are not merged. Chosen because they are curved, seldom merge,
/// and are slow to try.
inline constexpr std::size_t hullUnionMaxVertices = 256;
/// Hulls further apart than the concavity tolerance over this are not merged. Chosen.
inline constexpr double hullUnionGapDivisor = 8;

// ---- Asserts ----

/// How far the squared length of a unit vector may be from 1. Chosen to catch a missing normalisation, and no
/// drift.
inline constexpr double unitLengthTolerance = 1e-2;

}  // namespace nwphx::tuning
