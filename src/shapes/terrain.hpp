#pragma once

#include <optional>
#include <vector>

#include "base/math.hpp"
#include "shapes/bvh.hpp"
#include "shapes/ray.hpp"
#include "shapes/terrain_grid.hpp"

namespace nwphx {

/// A static height field from a corner at the origin along +X and +Z, solid below.
class Terrain {
public:
    /// The height at (x, z) is `heights[z * size + x]`. `size` is at least 2; `cellWidth` is any finite
    /// number: as with other sizes, its sign is ignored and zero gives a tiny width.
    Terrain(int size, float cellWidth, std::vector<float> heights);

    /// They reach far below the surface.
    [[nodiscard]] Aabb bounds() const;

    [[nodiscard]] std::optional<RayHit> castRay(const Ray& ray) const;

    /// As Level's. A box that is hundreds of cells wide is given coarser triangles, to bound the work.
    void findTriangles(Ray& path, const Vec3& halfSizes, TriangleVisitor& visitor) const;

    /// The triangle straight above a point that is sunk in the terrain.
    [[nodiscard]] std::optional<TriangleCorners> triangleAbove(const Vec3d& point) const;

private:
    [[nodiscard]] TerrainGrid grid(int stride = 1) const { return {heights_, size_, cellWidth_, stride}; }

    int size_;
    double cellWidth_;
    std::vector<float> heights_;
    Bvh tiles_;  ///< over squares of cells
};

}  // namespace nwphx
