#pragma once

#include "collision/convex_contact.hpp"
#include "shapes/triangle.hpp"

namespace nwphx {

/// The points x where `normal . x == offset`.
struct UnitPlane {
    Vec3 normal;
    float offset;

    [[nodiscard]] float heightOf(const Vec3& point) const { return normal.dot(point) - offset; }
};

/// A triangle of a level or terrain in the frame of a convex shape. Its planes are worked out in double
/// precision, so near the shape they are exact even where the corners are far away.
struct Facet {
    /// False if the triangle does not face `centre`, or is a mere sliver. `placed` is in the shape's frame.
    bool set(const TriangleCorners& placed, const EdgeBends& edgeBends, const Vec3d& centre);

    /// The corners as a shape sees them that has moved by `travel`.
    [[nodiscard]] Corners cornersAfter(const Vec3& travel) const {
        return {corners[0] - travel, corners[1] - travel, corners[2] - travel};
    }

    [[nodiscard]] bool isFaceNormal(const Vec3& normal) const {
        return (normal - face.normal).squaredNorm() < square(1e-4F);
    }

    /// Whether a point lies over the triangle, at least `inset` from each edge.
    [[nodiscard]] bool covers(const Vec3& point, float inset) const {
        return std::max({sides[0].heightOf(point), sides[1].heightOf(point), sides[2].heightOf(point)}) <=
               -inset;
    }

    /// Whether the surface as a whole has this normal at the edge or corner that lies farthest along it. An
    /// open edge may push toward the back only what barely touches it.
    [[nodiscard]] bool hasEdgeNormal(const Vec3& normal, bool barelyTouches) const;

    /// The cosine of the sharpest bend.
    [[nodiscard]] float sharpestBend() const { return std::min({bends[0], bends[1], bends[2]}); }

    Corners corners;
    UnitPlane face;
    std::array<UnitPlane, 3> sides;  ///< upright on the edges, facing out
    EdgeBends bends;
    float rounding;  ///< of the corners
    MaterialId material = bodyMaterial;
};

}  // namespace nwphx
