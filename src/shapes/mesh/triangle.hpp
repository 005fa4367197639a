// The triangles of levels and terrains, as collision and rays see them.
#pragma once

#include <array>
#include <optional>

#include "base/math.hpp"
#include "shapes/ray.hpp"

namespace nwphx {

using TriangleCorners = std::array<Vec3d, 3>;

/// Edge convexity: for each edge, from corner i to the next, the cosine between the normals of the two faces
/// there. An edge with a cosine below 1 is active: it may give a contact its own normal.
using EdgeCosines = std::array<float, 3>;

inline constexpr float internalEdge = 1;   ///< flat or concave: never active
inline constexpr float boundaryEdge = -1;  ///< no neighbour, or the border of a two-sided wall

struct TriangleMaterials {
    MaterialId own = bodyMaterial;
    /// For each edge, that of the neighbour that gave it its cosine.
    std::array<MaterialId, 3> beyond{bodyMaterial, bodyMaterial, bodyMaterial};
};

struct Triangle {
    TriangleCorners corners;
    EdgeCosines edgeCosines;
    TriangleMaterials materials{};
};

class TriangleVisitor {
public:
    virtual void visit(const Triangle& triangle) = 0;

protected:
    ~TriangleVisitor() = default;
};

/// Twice the area, along the side that the triangle faces.
inline Vec3d areaVector(const TriangleCorners& corners) {
    return (corners[1] - corners[0]).cross(corners[2] - corners[0]);
}

/// The convexity of the edge from `from` to `to`, between the triangle with the third corner `own` and the
/// one that runs back along it with the third corner `other`.
float edgeCosineBetween(const Vec3d& from, const Vec3d& to, const Vec3d& own, const Vec3d& other);

/// A ray set up for many triangles. Space is sheared so that the ray runs along an axis, and a corner then
/// lands on the same spot whichever triangle it is part of: no ray slips between two of them. The method is
/// from Woop, Benthin and Wald's "Watertight Ray/Triangle Intersection".
class TriangleRay {
public:
    explicit TriangleRay(Ray& ray);

    /// If the ray hits the triangle's front within its limit, shortens the limit to there and returns true.
    bool test(const TriangleCorners& corners);

    /// The nearest hit so far.
    [[nodiscard]] std::optional<RayHit> hit() const;

    /// The two axes across the ray, then the one along it. Seen so, a front runs anticlockwise.
    [[nodiscard]] const std::array<int, 3>& axes() const { return axes_; }

    /// How far the ray moves along the first two axes for each unit along the third.
    [[nodiscard]] const std::array<double, 2>& slopes() const { return slopes_; }

private:
    Ray& ray_;
    std::array<int, 3> axes_;
    std::array<double, 2> slopes_;
    std::optional<Vec3d> hitArea_;
};

}  // namespace nwphx
