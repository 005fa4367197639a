#include "collision/mesh/local_triangle.hpp"

#include <cassert>

#include "collision/tuning.hpp"

namespace nwphx {
namespace {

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

void LocalTriangle::setNear(const std::array<float4::Value, 3>& placed, const UnitPlane& plane,
                            const EdgeCosines& cosines) {
    const Vec3x4 starts = transposed(placed[0], placed[1], placed[2], placed[0]);
    const Vec3x4 across =
        (transposed(placed[1], placed[2], placed[0], placed[1]) - starts).cross(inEveryLane(plane.normal));
    const Vec3x4 normals = across * (1.0F / float4::sqrt(across.dot(across)));
    const float4::Value offsets = normals.dot(starts);
    const float4::Value sizes = float4::abs(starts.x) + float4::abs(starts.y) + float4::abs(starts.z);
#pragma GCC unroll 3
    for (int i = 0; i < 3; ++i) {
        corners[i] = unpacked(placed[i]);
        sides[i] = {{normals.x[i], normals.y[i], normals.z[i]}, offsets[i]};
    }
    face = plane;
    edgeCosines = cosines;
    rounding = -2 * std::numeric_limits<float>::epsilon() * float4::minOfLanes(-sizes)[0];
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
