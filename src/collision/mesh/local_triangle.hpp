#pragma once

#include "collision/convex/collide_convex.hpp"
#include "collision/tuning.hpp"
#include "shapes/mesh/triangle.hpp"

namespace nwphx {

/// The points x where `normal . x == offset`.
struct UnitPlane {
    Vec3 normal;
    float offset;

    [[nodiscard]] float heightOf(const Vec3& point) const { return normal.dot(point) - offset; }
};

/// Of a triangle and its reverse, exactly one faces any point. The point is nudged by more than the rounding
/// error, so that a point in a wall's plane is on the same side for all the wall's triangles.
inline bool facesPoint(const Vec3d& area, const Vec3d& toPoint) {
    const Vec3d nudge(0.3137e-11, 0.8191e-11, 0.4801e-11);
    return area.dot(toPoint + toPoint.lpNorm<1>() * nudge) > 0;
}

/// A triangle of a level or terrain in the frame of a convex shape. Its planes are worked out in double
/// precision, so near the shape they are exact even where the corners are far away.
struct LocalTriangle {
    /// False if the triangle does not face `centre`, or is a mere sliver. `placed` is in the shape's frame.
    bool set(const TriangleCorners& placed, const EdgeCosines& cosines, const Vec3d& centre);

    /// The same in single precision, for a triangle near the shape that is known to face it. The corners are
    /// packed.
    void setNear(const std::array<float4::Value, 3>& placed, const UnitPlane& plane,
                 const EdgeCosines& cosines);

    /// The corners relative to a shape that has moved by `sweepOffset`.
    [[nodiscard]] Corners cornersAfter(const Vec3& sweepOffset) const {
        return {corners[0] - sweepOffset, corners[1] - sweepOffset, corners[2] - sweepOffset};
    }

    [[nodiscard]] bool isFaceNormal(const Vec3& normal) const {
        return (normal - face.normal).squaredNorm() < square(tuning::faceNormalTolerance);
    }

    /// Whether a point lies over the triangle, at least `inset` from each edge.
    [[nodiscard]] bool covers(const Vec3& point, float inset) const {
        return std::max({sides[0].heightOf(point), sides[1].heightOf(point), sides[2].heightOf(point)}) <=
               -inset;
    }

    /// The active-edge test: whether the mesh as a whole has this normal at the edge or vertex that lies
    /// farthest along it. A boundary edge may push toward the back only in a shallow contact.
    [[nodiscard]] bool hasEdgeNormal(const Vec3& normal, bool isShallow) const;

    /// The cosine of the sharpest edge.
    [[nodiscard]] float minEdgeCosine() const {
        return std::min({edgeCosines[0], edgeCosines[1], edgeCosines[2]});
    }

    Corners corners;
    UnitPlane face;
    std::array<UnitPlane, 3> sides;  ///< the edge planes: perpendicular to the face, facing out
    EdgeCosines edgeCosines;
    float rounding;  ///< the error of the corners
    MaterialId material = bodyMaterial;
};

}  // namespace nwphx
