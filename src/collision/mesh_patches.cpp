#include "collision/mesh_patches.hpp"

namespace nwphx {
namespace {

constexpr float parallelCosine = 0.9999F;
constexpr float gentleCosine = 0.996F;  // 5 degrees

/// Takes the rounding of far corners out of a patch on a facet's face.
void settleOnFace(Manifold& patch, const Facet& facet) {
    patch.normal = facet.face.normal;
    for (ManifoldPoint& point : patch.points) point.separation = facet.face.heightOf(point.position);
}

/// The gap at the place where the patch was found.
float gapAfterTravel(const Manifold& patch) {
    return gapOf(patch) + patch.normal.dot(patch.travel);
}

}  // namespace

void MeshPatches::begin(const Convex& convex, const Approach& approach) {
    convex_ = &convex;
    approach_ = approach;
    footprint_.setShape(convex);
    pierced_.reset();
    found_.clear();
}

const Manifold* MeshPatches::add(Facet facet) {
    // A hull's face, cut to the triangle, already has its points on a gentle ridge; it needs no edge normal.
    if (std::holds_alternative<Hull>(*convex_)) {
        for (float& bend : facet.bends) bend = bend > gentleCosine ? smoothEdge : bend;
    }
    const Footprint::Finding finding = footprint_.locate(facet, approach_);
    if (finding.place == Footprint::Place::Outside) return nullptr;
    if (finding.place != Footprint::Place::Inside) {
        if (finding.place == Footprint::Place::AcrossRims || !addSmooth(facet, finding.gap))
            addAny(facet, finding.gap);
        return nullptr;
    }
    const UnitPlane& face = facet.face;
    Manifold patch;
    if (!collideHalfSpace(*convex_, face.normal, face.offset, approach_.reach(face.normal), patch))
        return nullptr;
    found_.push_back({patch, facet, Kind::Holding});
    return &found_.back().patch;
}

/// Away from its convex edges a triangle can only be met on its face. False where the shape is deep behind
/// that, or runs into its very border, since it may then be touching some other surface.
bool MeshPatches::addSmooth(const Facet& facet, float planeGap) {
    if (planeGap < -approach_.margin) return false;
    Manifold patch;
    const Vec3 travel = approach_.shareToTouch(facet.face.normal, planeGap) * approach_.motion;
    if (!collideFace(facet, travel, patch)) return true;
    if (approach_.runsInto(patch) && !facet.covers(approach_.landingPoint(patch), approach_.graze))
        return false;
    addFace(patch, facet, planeGap);
    return true;
}

void MeshPatches::addAny(const Facet& facet, float planeGap) {
    const auto probe = [&](const Vec3& travel, float margin, Manifold& patch) {
        return collideTriangle(*convex_, facet.cornersAfter(travel), margin, patch);
    };
    const auto isCertain = [&](const Manifold& patch) {
        if (!facet.isFaceNormal(patch.normal)) return isRounded(*convex_) && approach_.meetsSquarely(patch);
        return approach_.landsWithin(patch, approach_.margin) &&
               facet.covers(approach_.landingPoint(patch), approach_.graze);
    };
    Manifold patch;
    const Encounter encounter = approach_.follow(probe, isCertain, patch);
    if (encounter == Encounter::Misses) return;
    if (facet.isFaceNormal(patch.normal)) {
        settleOnFace(patch, facet);
        return addFace(patch, facet, planeGap);
    }
    if (facet.hasEdgeNormal(patch.normal, gapAfterTravel(patch) > -2 * approach_.graze)) {
        return found_.push_back({patch, facet, Kind::Edge});
    }

    // That normal is a neighbour's business. What is left to this triangle is its face.
    Manifold onFace;
    const float tolerance = approach_.graze + facet.rounding;
    if (!collideFace(facet, patch.travel, onFace)) {
        if (gapOf(patch) < -tolerance && !pierced_) pierced_ = facet;
        return;
    }
    if (gapAfterTravel(onFace) < std::min(gapAfterTravel(patch), 0.0F) - tolerance) {
        if (gapOf(patch) < -tolerance) found_.push_back({onFace, facet, Kind::Doubtful});
    } else if (encounter == Encounter::Hits || !approach_.runsInto(onFace)) {
        addFace(onFace, facet, planeGap);
    }
}

void MeshPatches::addFace(const Manifold& patch, const Facet& facet, float planeGap) {
    const bool holdsLowest = gapOf(patch) <= planeGap + 0.1F * approach_.graze;
    found_.push_back({patch, facet, holdsLowest ? Kind::Holding : Kind::Face});
}

bool MeshPatches::collideFace(const Facet& facet, const Vec3& travel, Manifold& patch) const {
    const Vec3& normal = facet.face.normal;
    const float margin = approach_.reach(normal) + normal.dot(travel);
    if (!collideTriangleFace(*convex_, facet.cornersAfter(travel), normal, margin, patch)) return false;
    patch.travel = travel;
    settleOnFace(patch, facet);
    return true;
}

// A triangle that lies wholly behind a holding plane cannot be reached. That needs no adjacency, so it
// smooths T-junctions and the buried faces of blocks that stand side by side.
void MeshPatches::finish(std::vector<Manifold>& manifolds) {
    InplaceVector<UnitPlane, 8> tried;
    for (std::size_t i = 0; i < found_.size() && !tried.full(); ++i) {
        if (found_[i].kind != Kind::Holding || found_[i].patch.points.empty()) continue;
        const UnitPlane plane = found_[i].facet.face;
        const auto isSame = [&](const UnitPlane& other) {
            return other.normal.dot(plane.normal) > parallelCosine &&
                   other.offset > plane.offset - approach_.graze;
        };
        if (std::any_of(tried.begin(), tried.end(), isSame)) continue;
        tried.push_back(plane);
        for (Found& found : found_) {
            if (!found.patch.points.empty() && !survives(found, plane)) found.patch.points.clear();
        }
    }
    for (const Found& found : found_) {
        if (found.patch.points.empty() || (found.kind == Kind::Doubtful && isExplainedByAnother(found)))
            continue;
        manifolds.push_back(found.patch);
        manifolds.back().material = found.facet.material;
    }

    // A pole that is stuck slantwise through a mesh has its lowest end beside every triangle that it touches.
    Manifold patch;
    if (found_.empty() && pierced_ &&
        collideHalfSpace(*convex_, pierced_->face.normal, pierced_->face.offset, approach_.margin, patch)) {
        patch.material = pierced_->material;
        manifolds.push_back(patch);
    }
}

bool MeshPatches::liesBehind(const Facet& facet, const UnitPlane& plane) const {
    const float tolerance = approach_.graze + 2 * facet.rounding;
    return std::all_of(facet.corners.begin(), facet.corners.end(),
                       [&](const Vec3& corner) { return plane.heightOf(corner) <= tolerance; });
}

/// Behind the plane, patches that face the same way still matter: they carry a shape as it tilts.
bool MeshPatches::survives(Found& found, const UnitPlane& holding) const {
    const bool parallel = found.facet.face.normal.dot(holding.normal) > parallelCosine;
    if ((parallel && found.kind != Kind::Edge) || !liesBehind(found.facet, holding)) return true;
    if (touchesAtOnePoint(*convex_)) return false;
    if (!parallel) return found.kind != Kind::Doubtful && found.patch.normal.dot(holding.normal) > 0.95F;
    found.kind = Kind::Face;
    const Vec3 travel = found.patch.travel;
    return collideFace(found.facet, travel, found.patch);
}

/// A shape that is pressed into the side of a step is under the step's top, but must not be lifted on to it.
bool MeshPatches::isExplainedByAnother(const Found& doubtful) const {
    constexpr std::size_t mostTried = 64;
    const std::span<const Found> others = std::span(found_).first(std::min(found_.size(), mostTried));
    return std::any_of(others.begin(), others.end(), [&](const Found& other) {
        const Manifold& patch = other.patch;
        if (other.kind == Kind::Doubtful || !(gapOf(patch) < 0)) return false;
        if (patch.normal.dot(doubtful.patch.normal) > parallelCosine) return false;
        const ManifoldPoint& point = patch.points[0];
        return liesBehind(doubtful.facet,
                          {patch.normal, patch.normal.dot(point.position) - point.separation});
    });
}

}  // namespace nwphx
