#pragma once

#include <vector>

#include "base/math.hpp"
#include "shapes/ray.hpp"

namespace nwphx {

/// A static height field from a corner at the origin along +X and +Z, solid below.
class Terrain {
public:
    /// The height at (x, z) is `heights[z * size + x]`. `size` is at least 2; `cellWidth` is any finite
    /// number.
    Terrain(int size, float cellWidth, std::vector<float> heights);

    [[nodiscard]] Aabb bounds() const;
    [[nodiscard]] std::optional<RayHit> castRay(const Ray& ray) const;
};

}  // namespace nwphx
