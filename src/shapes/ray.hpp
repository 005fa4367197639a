#pragma once

#include <optional>

#include "base/math.hpp"
#include "shapes/material_id.hpp"

namespace nwphx {

struct Shape;

/// The points `start + fraction * delta` for fractions from 0 to `limit`. `delta` is not zero.
struct Ray {
    Vec3d start;
    Vec3d delta;
    double limit = 1;
};

struct RayHit {
    double fraction;
    Vec3 normal;  ///< unit, outward
    MaterialId material = bodyMaterial;
};

/// The first hit, in the shape's frame. A ray ignores a solid that it starts inside, and triangles' backs.
std::optional<RayHit> castRay(const Shape& shape, const Ray& ray);

}  // namespace nwphx
