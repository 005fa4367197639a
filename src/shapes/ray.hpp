#pragma once

#include "base/math.hpp"
#include "shapes/material_id.hpp"

namespace nwphx {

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

}  // namespace nwphx
