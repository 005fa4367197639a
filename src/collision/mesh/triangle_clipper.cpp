#include "collision/mesh/triangle_clipper.hpp"

#include <utility>

#include "collision/convex/build_manifold.hpp"
#include "collision/convex/sat.hpp"
#include "collision/speculative_sweep.hpp"

namespace nwphx {

void TriangleClipper::setShape(const Convex& convex) {
    convex_ = &convex;
    hull_ = std::get_if<Hull>(&convex);
    innerRadius_ = innerRadiusOf(convex);
    magnitude_ = 2 * outerRadiusOf(convex);
    tolerance_ = static_cast<float>(tuning::clipNoiseFactor * Tolerances(innerRadius_, magnitude_).noise);
    face_ = nullptr;
}

/// Sets `lowest_`. False if lanes cannot hold it.
bool TriangleClipper::findLowestFeature(const Vec3& up) {
    if (hull_ != nullptr) {
        if (hull_->vertexLanes.size() > tuning::footprintMaxGroups) return false;
        const Hull::Face& face = hull_->isBox
                                     ? faceOfBox(*hull_, -up)
                                     : bestFaceAt(*hull_, hull_->vertices[hull_->supportVertex(-up)], -up);
        if (face.count > LanePolygon::maxCorners || !(-face.normal.dot(up) > tuning::featureMinFacingCosine))
            return false;
        if (std::exchange(face_, &face) != &face) lowest_.setFace(*hull_, face);
        return true;
    }
    if (!isSphereOrCapsule(*convex_)) return false;
    const auto* const capsule = std::get_if<Capsule>(convex_);
    const Vec3 half(0, std::copysign(capsule != nullptr ? capsule->halfLength : 0, up.y()), 0);
    const std::array ends{packed(-half - innerRadius_ * up), packed(half - innerRadius_ * up)};
    const bool lying = half.y() != 0 && square(up.y()) < tuning::capsuleSideSquaredCosine;
    lowest_.setCorners(std::span(ends).first(lying ? 2 : 1));
    return true;
}

TriangleClipper::Result TriangleClipper::clip(const LocalTriangle& triangle, const Vec3& sweepOffset,
                                              float margin, unsigned wanted, Manifold& manifold) {
    const Vec3& up = triangle.face.normal;
    manifold.points.clear();
    if (!findLowestFeature(up)) {
        collideTriangleFace(*convex_, triangle.cornersAfter(sweepOffset), up, margin, manifold);
        return {};
    }
    const auto cornerAt = [&](int i) { return packed(triangle.corners[i] - sweepOffset); };
    const Vec3x4 corners = transposed(cornerAt(0), cornerAt(1), cornerAt(2), cornerAt(2));
    if (hull_ != nullptr &&
        float4::bits(corners.dot(inEveryLane(lowest_.normal)) <= lowest_.offset + margin) == 0)
        return {.clear = true};

    const float tolerance = tolerance_ + 2 * triangle.rounding;
    const auto moved = [&](const UnitPlane& plane) {
        return packed(plane.normal, plane.offset - plane.normal.dot(sweepOffset));
    };
    LanePrism prism;
    prism.base = moved(triangle.face);
    for (const UnitPlane& side : triangle.sides) {
        prism.tolerances[prism.sideCount] = tolerance;
        prism.sides[prism.sideCount++] = moved(side);
    }

    Result result;
    ClippedPoints points;
    addClippedEdges(lowest_, prism, margin, points);
    if (hull_ != nullptr) {
        result.corners =
            Overhang{lowest_, up, margin, tolerance}.addPointsOver(corners, allCorners, wanted, points);
        if (result.corners != allCorners)
            addFurtherFaces(prism, &corners, wanted, margin, tolerance, points, result);
    }
    finish(points, up, manifold);
    return result;
}

void TriangleClipper::clip(const UnitPlane& plane, float margin, Manifold& manifold) {
    manifold.points.clear();
    if (!findLowestFeature(plane.normal)) {
        collideHalfSpace(*convex_, plane.normal, plane.offset, margin, manifold);
        return;
    }
    LanePrism prism;
    prism.base = packed(plane.normal, plane.offset);
    ClippedPoints points;
    addClippedEdges(lowest_, prism, margin, points);
    Result unused;
    if (hull_ != nullptr) addFurtherFaces(prism, nullptr, 0, margin, 0, points, unused);
    finish(points, plane.normal, manifold);
}

/// `corners` is null for a whole plane.
void TriangleClipper::addFurtherFaces(const LanePrism& prism, const Vec3x4* corners, unsigned wanted,
                                      float margin, float tolerance, ClippedPoints& points,
                                      Result& result) const {
    const Vec3 up = unpacked(prism.base);
    forEachFurtherFace(*hull_, *face_, -up, up, prism.base[3] + margin, [&](const Hull::Face& face) {
        LanePolygon further;
        further.setFace(*hull_, face);
        ClippedPoints more;
        addClippedEdges(further, prism, margin, more);
        if (corners != nullptr)
            result.corners |=
                Overhang{further, up, margin, tolerance}.addPointsOver(*corners, allCorners, wanted, more);
        includePoints(more, Tolerances(innerRadius_, magnitude_).weld, points);
    });
}

/// A few points are left for the merger to reduce, with those of the other triangles.
void TriangleClipper::finish(ClippedPoints& points, const Vec3& normal, Manifold& manifold) const {
    if (points.size() > maxManifoldPoints / 2)
        return finishManifold(points, normal, Tolerances(innerRadius_, magnitude_), manifold);
    manifold.normal = normal;
    for (const ManifoldPoint& point : points) manifold.points.push_back(point);
}

}  // namespace nwphx
