#pragma once

#include <span>

#include "base/math.hpp"
#include "shapes/ray.hpp"

namespace nwphx {

/// A static soup of one-sided triangles, facing along (b - a) x (c - a).
class Level {
public:
    /// Three finite corners for each triangle. Repeated and zero-area triangles are dropped; none may be
    /// left.
    explicit Level(std::span<const Vec3> corners);

    [[nodiscard]] Aabb bounds() const;
    [[nodiscard]] std::optional<RayHit> castRay(const Ray& ray) const;
};

}  // namespace nwphx
