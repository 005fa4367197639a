#include "collision/mesh/footprint.hpp"

#include <cassert>

#include "collision/tuning.hpp"

namespace nwphx {
namespace {

float minLane(float4::Value lanes) {
    return float4::minOfLanes(lanes)[0];
}

/// The smallest lane of each of three, in the first three lanes.
float4::Value minLanesOf(float4::Value a, float4::Value b, float4::Value c) {
    float4::Value d = c;
    transpose(a, b, c, d);
    return float4::min(float4::min(a, b), float4::min(c, d));
}

}  // namespace

void Footprint::setShape(const Convex& convex) {
    convex_ = &convex;
    exact_ = true;
    const auto* const hull = std::get_if<Hull>(&convex);
    if (const auto* sphere = std::get_if<Sphere>(&convex)) {
        setPoints(std::array{Vec3(0, 0, 0)}, sphere->radius);
    } else if (const auto* capsule = std::get_if<Capsule>(&convex)) {
        const Vec3 end(0, capsule->halfLength, 0);
        setPoints(std::array<Vec3, 2>{end, -end}, capsule->radius);
    } else if (hull != nullptr && hull->vertices.size() <= 4 * maxGroups) {
        points_ = hull->vertexLanes;
        radius_ = 0;
    } else {
        const Aabb box = boundsOf(convex);
        std::array<Vec3, 8> corners;
        for (int i = 0; i < 8; ++i) corners[i] = box.corner(static_cast<Aabb::CornerType>(i));
        setPoints(corners, 0);
        exact_ = false;
    }
}

void Footprint::setPoints(std::span<const Vec3> points, float radius) {
    assert(!points.empty() && points.size() <= 4 * ownPoints_.size());
    radius_ = radius;
    points_ = std::span(ownPoints_).first((points.size() + 3) / 4);
    for (std::size_t i = 0; i < 4 * points_.size(); ++i) {
        const Vec3& point = points[std::min(i, points.size() - 1)];
        for (int axis = 0; axis < 3; ++axis) ownPoints_[i / 4][axis][i % 4] = point[axis];
    }
}

Footprint::Finding Footprint::locate(const LocalTriangle& triangle, const SpeculativeSweep& sweep) {
    assert(convex_ != nullptr);
    const float speculativeDistance = sweep.speculativeDistance(triangle.face.normal);
    float separation = measureHeights(triangle.face, speculativeDistance);
    if (separation > speculativeDistance) return {Place::Outside, separation};

    // An edge's normals lean outward by no more than the angle between its faces.
    const float lean = std::sqrt(1 - square(std::max(triangle.minEdgeCosine(), 0.0F)));
    const float beside =
        (radius_ + sweep.margin) * lean + tuning::footprintPadding * sweep.ghostTolerance + triangle.rounding;
    std::array<UnitPlane, 3> sides = triangle.sides;
    for (UnitPlane& side : sides) side.offset += beside + std::max(sweep.closing(side.normal), 0.0F);
    if (liesBeyondAny(sides)) return {Place::Outside, separation};
    if (!exact_) {
        Manifold manifold;
        if (!collideHalfSpace(*convex_, triangle.face.normal, triangle.face.offset, speculativeDistance,
                              manifold)) {
            return {Place::Outside, separation};
        }
        separation = minSeparationOf(manifold);
    }
    return {placeWithin(triangle, sweep, separation), separation};
}

/// An internal edge matters only at the time of impact; an active edge may be hit at any time in the step.
Footprint::Place Footprint::placeWithin(const LocalTriangle& triangle, const SpeculativeSweep& sweep,
                                        float separation) const {
    const float fraction = sweep.impactFraction(triangle.face.normal, separation);
    const auto liesWithin = [this](const UnitPlane& side, float inward) {
        return liesBeyond({-side.normal, -side.offset - inward});
    };
    Place place = Place::Inside;
    for (int edge = 0; edge < 3; ++edge) {
        const UnitPlane& side = triangle.sides[edge];
        const float inward = sweep.closing(side.normal);
        if (triangle.edgeCosines[edge] != internalEdge) {
            if (!liesWithin(side, std::min(inward, 0.0F))) return Place::AcrossActiveEdges;
        } else if (place == Place::Inside && !liesWithin(side, fraction * inward)) {
            place = Place::AcrossInternalEdges;
        }
    }
    return place;
}

inline float4::Value Footprint::heightsOver(const UnitPlane& plane, std::size_t group) const {
    return loadPoints(points_[group]).dot(inEveryLane(plane.normal)) - plane.offset;
}

/// Returns the separation between the face and the lowest point.
float Footprint::measureHeights(const UnitPlane& face, float speculativeDistance) {
    float4::Value lowest = float4::splat(infinity);
    for (std::size_t group = 0; group < points_.size(); ++group) {
        const float4::Value heights = heightsOver(face, group) - radius_;
        lowest = float4::min(lowest, heights);
        _mm_storeu_ps(inverseHeights_[group].data(),
                      1.0F / (heights - speculativeDistance - tuning::footprintHeightBias));
    }
    return minLane(lowest);
}

// The footprint's corners are the low points, and the places where the lines from those to the high points
// cross its top. With u a point's distance beyond the side and h its height over the top, such a place is
// beyond the side if the sum of u / |h| for the line's two ends is positive.
[[gnu::always_inline]] inline Footprint::Slopes Footprint::slopesBeyond(const UnitPlane& side) const {
    const float4::Value none = float4::splat(infinity);
    float4::Value ofLow = none;
    float4::Value ofHigh = none;
    for (std::size_t group = 0; group < points_.size(); ++group) {
        const float4::Value inverse = float4::load(inverseHeights_[group]);
        const float4::Value ratio = heightsOver(side, group) * float4::abs(inverse);
        ofLow = float4::min(ofLow, inverse < 0.0F ? ratio : none);
        ofHigh = float4::min(ofHigh, inverse < 0.0F ? none : ratio);
    }
    return {ofLow, ofHigh};
}

bool Footprint::liesBeyond(const UnitPlane& side) const {
    const Slopes slopes = slopesBeyond(side);
    const float low = minLane(slopes.ofLow);
    return low > 0 && low + minLane(slopes.ofHigh) > 0;
}

bool Footprint::liesBeyondAny(const std::array<UnitPlane, 3>& sides) const {
    const std::array slopes{slopesBeyond(sides[0]), slopesBeyond(sides[1]), slopesBeyond(sides[2])};
    const float4::Value low = minLanesOf(slopes[0].ofLow, slopes[1].ofLow, slopes[2].ofLow);
    const float4::Value high = minLanesOf(slopes[0].ofHigh, slopes[1].ofHigh, slopes[2].ofHigh);
    return float4::bits((low > 0.0F) & (low + high > 0.0F)) != 0;
}

}  // namespace nwphx
