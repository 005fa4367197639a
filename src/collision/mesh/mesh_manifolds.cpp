#include "collision/mesh/mesh_manifolds.hpp"

#include <cassert>

#include "collision/tuning.hpp"

namespace nwphx {
namespace {

/// Takes the rounding of far corners out of a manifold on a triangle's face.
void snapToFace(Manifold& manifold, const LocalTriangle& triangle) {
    manifold.normal = triangle.face.normal;
    for (ManifoldPoint& point : manifold.points) point.separation = triangle.face.heightOf(point.position);
}

/// The separation at the offset where the manifold was found.
float separationAtOffset(const Manifold& manifold) {
    return minSeparationOf(manifold) + manifold.normal.dot(manifold.sweepOffset);
}

/// A bit for each corner that could bear a flat face: one with no convex edge lies no higher than what is
/// around it. A material of its own must be felt wherever it lies.
unsigned peaksOf(const LocalTriangle& triangle) {
    if (triangle.material != bodyMaterial) return TriangleClipper::allCorners;
    unsigned peaks = 0;
    for (unsigned edge = 0; edge < 3; ++edge) {
        if (triangle.edgeCosines[edge] != internalEdge) peaks |= 1U << edge | 1U << (edge + 1) % 3;
    }
    return peaks;
}

}  // namespace

void MeshManifolds::begin(const Convex& convex, const SpeculativeSweep& sweep) {
    convex_ = &convex;
    sweep_ = sweep;
    footprint_.setShape(convex);
    clipper_.setShape(convex);
    corners_.clear();
    pierced_.reset();
    candidates_.clear();
}

const Manifold* MeshManifolds::add(LocalTriangle triangle) {
    assert(convex_ != nullptr);
    const unsigned peaks = peaksOf(triangle);
    // A hull's face, cut to the triangle, already has its points on a gentle ridge; it needs no edge normal.
    if (std::holds_alternative<Hull>(*convex_)) {
        for (float& cosine : triangle.edgeCosines)
            cosine = cosine > tuning::hullActiveEdgeCosine ? internalEdge : cosine;
    }
    const Footprint::Finding finding = footprint_.locate(triangle, sweep_);
    if (finding.place == Footprint::Place::Outside) return nullptr;
    if (finding.place != Footprint::Place::Inside) {
        if (finding.place == Footprint::Place::AcrossActiveEdges ||
            !addAcrossInternalEdges(triangle, finding.separation, peaks))
            addGeneral(triangle, finding.separation);
        return nullptr;
    }
    Manifold manifold;
    clipper_.clip(triangle.face, sweep_.speculativeDistance(triangle.face.normal), manifold);
    if (manifold.points.empty()) return nullptr;
    candidates_.push_back({manifold, triangle, Kind::Blocking});
    return &candidates_.back().manifold;
}

/// Away from its active edges a triangle can only be hit on its face. False where the shape may be in contact
/// with some other surface instead: where it hits the face's very border, or where the face's plane cuts
/// through it, as on any convex ground, and it does more than rest on the face.
bool MeshManifolds::addAcrossInternalEdges(const LocalTriangle& triangle, float planeSeparation,
                                           unsigned peaks) {
    const bool cuts = planeSeparation < -sweep_.margin;
    if (cuts && sweep_.distance > sweep_.margin) return false;
    const Vec3 sweepOffset = sweep_.impactFraction(triangle.face.normal, planeSeparation) * sweep_.motion;
    const unsigned wanted = corners_.without(triangle.corners, peaks);
    Manifold manifold;
    const TriangleClipper::Result clipped = clipToFace(triangle, sweepOffset, wanted, manifold);
    if (manifold.points.empty()) return !cuts || clipped.clear || clipped.corners != 0;
    if (cuts && (minSeparationOf(manifold) < -sweep_.ghostTolerance || sweep_.hits(manifold))) return false;
    if (sweep_.hits(manifold)) {
        if ((clipped.corners & ~wanted) != 0) collideFace(triangle, sweepOffset, manifold);
        if (!triangle.covers(sweep_.impactPoint(manifold), sweep_.ghostTolerance)) return false;
    }
    corners_.add(triangle.corners, clipped.corners & wanted);
    addFace(manifold, triangle, planeSeparation);
    return true;
}

void MeshManifolds::addGeneral(const LocalTriangle& triangle, float planeSeparation) {
    const auto probe = [&](const Vec3& sweepOffset, float margin, Manifold& manifold) {
        return collideTriangle(*convex_, triangle.cornersAfter(sweepOffset), margin, manifold);
    };
    const auto isCertain = [&](const Manifold& manifold) {
        if (!triangle.isFaceNormal(manifold.normal))
            return isSphereOrCapsule(*convex_) && sweep_.hitsSteeply(manifold);
        return sweep_.hitsWithin(manifold, sweep_.margin) &&
               triangle.covers(sweep_.impactPoint(manifold), sweep_.ghostTolerance);
    };
    Manifold manifold;
    const SweepOutcome outcome = sweep_.findManifold(probe, isCertain, manifold);
    if (outcome == SweepOutcome::Misses) return;
    if (triangle.isFaceNormal(manifold.normal)) {
        snapToFace(manifold, triangle);
        return addFace(manifold, triangle, planeSeparation);
    }
    if (triangle.hasEdgeNormal(manifold.normal, separationAtOffset(manifold) >
                                                    -tuning::shallowContactGhosts * sweep_.ghostTolerance)) {
        return candidates_.push_back({manifold, triangle, Kind::Edge});
    }

    // That normal belongs to a neighbour, so this triangle may only use its face normal.
    Manifold onFace;
    const float tolerance = sweep_.ghostTolerance + triangle.rounding;
    if (!collideFace(triangle, manifold.sweepOffset, onFace)) {
        if (minSeparationOf(manifold) < -tolerance && !pierced_) pierced_ = triangle;
        return;
    }
    if (separationAtOffset(onFace) < std::min(separationAtOffset(manifold), 0.0F) - tolerance) {
        if (minSeparationOf(manifold) < -tolerance)
            candidates_.push_back({onFace, triangle, Kind::Tentative});
    } else if (outcome == SweepOutcome::Hits || !sweep_.hits(onFace)) {
        addFace(onFace, triangle, planeSeparation);
    }
}

void MeshManifolds::addFace(const Manifold& manifold, const LocalTriangle& triangle, float planeSeparation) {
    const bool holdsLowest =
        minSeparationOf(manifold) <= planeSeparation + tuning::blockingDepthTolerance * sweep_.ghostTolerance;
    candidates_.push_back({manifold, triangle, holdsLowest ? Kind::Blocking : Kind::Face});
}

TriangleClipper::Result MeshManifolds::clipToFace(const LocalTriangle& triangle, const Vec3& sweepOffset,
                                                  unsigned corners, Manifold& manifold) {
    const Vec3& normal = triangle.face.normal;
    const float margin = sweep_.speculativeDistance(normal) + normal.dot(sweepOffset);
    const TriangleClipper::Result result = clipper_.clip(triangle, sweepOffset, margin, corners, manifold);
    manifold.sweepOffset = sweepOffset;
    snapToFace(manifold, triangle);
    return result;
}

bool MeshManifolds::collideFace(const LocalTriangle& triangle, const Vec3& sweepOffset, Manifold& manifold) {
    clipToFace(triangle, sweepOffset, TriangleClipper::allCorners, manifold);
    return !manifold.points.empty();
}

// A triangle that lies wholly behind a blocking plane cannot be hit. That needs no adjacency, so it also
// removes ghost collisions at T-junctions and at the buried faces of blocks that stand side by side.
void MeshManifolds::finish(std::vector<Manifold>& manifolds) {
    assert(convex_ != nullptr);
    InplaceVector<UnitPlane, tuning::maxBlockingPlanes> tried;
    for (std::size_t i = 0; i < candidates_.size() && !tried.full(); ++i) {
        if (candidates_[i].kind != Kind::Blocking || candidates_[i].manifold.points.empty()) continue;
        const UnitPlane plane = candidates_[i].triangle.face;
        const auto isSame = [&](const UnitPlane& other) {
            return other.normal.dot(plane.normal) > tuning::meshParallelCosine &&
                   other.offset > plane.offset - sweep_.ghostTolerance;
        };
        if (std::any_of(tried.begin(), tried.end(), isSame)) continue;
        tried.push_back(plane);
        for (Candidate& candidate : candidates_) {
            if (!candidate.manifold.points.empty() && !survives(candidate, plane))
                candidate.manifold.points.clear();
        }
    }
    for (const Candidate& candidate : candidates_) {
        if (candidate.manifold.points.empty() ||
            (candidate.kind == Kind::Tentative && isExplainedByAnother(candidate)))
            continue;
        manifolds.push_back(candidate.manifold);
        manifolds.back().material = candidate.triangle.material;
    }

    // A pole that is stuck slantwise through a mesh has its lowest end beside every triangle that it
    // overlaps.
    Manifold manifold;
    if (candidates_.empty() && pierced_ &&
        collideHalfSpace(*convex_, pierced_->face.normal, pierced_->face.offset, sweep_.margin, manifold)) {
        manifold.material = pierced_->material;
        manifolds.push_back(manifold);
    }
}

bool MeshManifolds::liesBehind(const LocalTriangle& triangle, const UnitPlane& plane) const {
    const float tolerance = sweep_.ghostTolerance + 2 * triangle.rounding;
    return std::all_of(triangle.corners.begin(), triangle.corners.end(),
                       [&](const Vec3& corner) { return plane.heightOf(corner) <= tolerance; });
}

/// Behind the plane, manifolds that face the same way still matter: they carry a shape as it tilts.
bool MeshManifolds::survives(Candidate& candidate, const UnitPlane& blocking) {
    const bool parallel = candidate.triangle.face.normal.dot(blocking.normal) > tuning::meshParallelCosine;
    if ((parallel && candidate.kind != Kind::Edge) || !liesBehind(candidate.triangle, blocking)) return true;
    if (isStrictlyConvex(*convex_)) return false;
    if (!parallel)
        return candidate.kind != Kind::Tentative &&
               candidate.manifold.normal.dot(blocking.normal) > tuning::blockedNormalCosine;
    candidate.kind = Kind::Face;
    const Vec3 sweepOffset = candidate.manifold.sweepOffset;
    return collideFace(candidate.triangle, sweepOffset, candidate.manifold);
}

/// A shape that is pressed into the side of a step is under the step's top, but must not be pushed on to it.
bool MeshManifolds::isExplainedByAnother(const Candidate& tentative) const {
    const std::span<const Candidate> others =
        std::span(candidates_).first(std::min(candidates_.size(), tuning::tentativeMaxComparisons));
    return std::any_of(others.begin(), others.end(), [&](const Candidate& other) {
        const Manifold& manifold = other.manifold;
        if (other.kind == Kind::Tentative || !(minSeparationOf(manifold) < 0)) return false;
        if (manifold.normal.dot(tentative.manifold.normal) > tuning::meshParallelCosine) return false;
        assert(!manifold.points.empty());
        const ManifoldPoint& point = manifold.points[0];
        return liesBehind(tentative.triangle,
                          {manifold.normal, manifold.normal.dot(point.position) - point.separation});
    });
}

}  // namespace nwphx
