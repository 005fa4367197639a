#include "collision/mesh/local_triangle.hpp"

#include <cassert>

#include "collision/tuning.hpp"

namespace nwphx {
namespace {

/// Of a triangle and its reverse, exactly one faces any point. The point is nudged by more than the rounding
/// error, so that a point in a wall's plane is on the same side for all the wall's triangles.
bool facesPoint(const Vec3d& area, const Vec3d& toPoint) {
    const Vec3d nudge(0.3137e-11, 0.8191e-11, 0.4801e-11);
    return area.dot(toPoint + toPoint.lpNorm<1>() * nudge) > 0;
}

UnitPlane planeThrough(const Vec3d& point, const Vec3d& normal) {
    return {normal.cast<float>(), static_cast<float>(normal.dot(point))};
}

}  // namespace

bool LocalTriangle::set(const TriangleCorners& placed, const EdgeCosines& cosines, const Vec3d& centre) {
    const Vec3d area = areaVector(placed);
    if (!facesPoint(area, centre - placed[0])) return false;
    const std::array<Vec3d, 3> edges = {placed[1] - placed[0], placed[2] - placed[1], placed[0] - placed[2]};
    const Vec3d squaredLengths(edges[0].squaredNorm(), edges[1].squaredNorm(), edges[2].squaredNorm());
    const double doubleArea = area.norm();
    if (!(doubleArea > tuning::sliverAspectRatio * squaredLengths.maxCoeff())) return false;

    const Vec3d normal = area * (1 / doubleArea);
    face = planeThrough(placed[0], normal);
    float size = 0;
#pragma GCC unroll 3
    for (int i = 0; i < 3; ++i) {
        corners[i] = placed[i].cast<float>();
        sides[i] = planeThrough(placed[i], edges[i].cross(normal) * (1 / std::sqrt(squaredLengths[i])));
        size = std::max(size, corners[i].lpNorm<1>());
    }
    edgeCosines = cosines;
    rounding = 2 * std::numeric_limits<float>::epsilon() * size;
    return true;
}

// Beyond an edge whose face normals differ by the angle b, the neighbour runs along cos(b) * out - sin(b) *
// up. A normal is in the Voronoi region of the edge as long as the neighbour does not rise along it.
bool LocalTriangle::hasEdgeNormal(const Vec3& normal, bool isShallow) const {
    const float up = normal.dot(face.normal);
    const Vec3 flat = normal - up * face.normal;
    const auto edgeHasIt = [&](int edge) {
        const float cosine = edgeCosines[edge];
        const float out = normal.dot(sides[edge].normal);
        assert(cosine >= boundaryEdge && cosine <= internalEdge);
        if (cosine == boundaryEdge)
            return up >= -tuning::activeEdgeTolerance || (isShallow && up > -tuning::boundaryEdgeBackCosine);
        if (up < std::min(cosine, 0.0F) - tuning::activeEdgeTolerance) return false;
        return out <= 0 || cosine * out - std::sqrt(1 - square(cosine)) * up <= tuning::activeEdgeTolerance;
    };
    const float squarelyOut = tuning::edgeRegionCosine * flat.norm();
    int farthest = 0;
    for (int i = 0; i < 3; ++i) {
        if (flat.dot(sides[i].normal) > squarelyOut) return edgeHasIt(i);
        if (flat.dot(corners[i] - corners[farthest]) > 0) farthest = i;
    }
    return edgeHasIt(farthest) && edgeHasIt((farthest + 2) % 3);
}

}  // namespace nwphx
