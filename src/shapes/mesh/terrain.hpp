#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "base/math.hpp"
#include "shapes/bvh.hpp"
#include "shapes/mesh/terrain_grid.hpp"
#include "shapes/mesh/triangle_scale.hpp"
#include "shapes/ray.hpp"

namespace nwphx {

/// A static height field from a corner at the origin along +X and +Z, solid below. Copies share the heights.
class Terrain {
public:
    /// The height at (x, z) is `heights[z * size + x]`. `size` is at least 2; `cellWidth` is any finite
    /// number: as with other sizes, its sign is ignored and zero gives a tiny width.
    Terrain(int size, float cellWidth, std::vector<float> heights);

    /// A copy that is a positive `factor` times as large about the origin, within TriangleScale's limits.
    [[nodiscard]] Terrain scaled(float factor) const;

    /// They extend far below the surface.
    [[nodiscard]] Aabb bounds() const;

    [[nodiscard]] std::optional<RayHit> castRay(const Ray& ray) const;

    /// As Level's. A box that is hundreds of cells wide is given coarser triangles, to bound the work.
    void findTriangles(Ray& path, const Vec3& halfSizes, TriangleVisitor& visitor) const;

    /// The triangle straight above a point that is sunk in the terrain.
    [[nodiscard]] std::optional<TriangleCorners> triangleAbove(const Vec3d& point) const;

private:
    struct Field;

    std::shared_ptr<const Field> field_;
    TriangleScale scale_;
};

}  // namespace nwphx
