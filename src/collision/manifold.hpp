#pragma once

#include "base/inplace_vector.hpp"
#include "base/math.hpp"
#include "shapes/material_id.hpp"

namespace nwphx {

/// Four span its area, and on an uneven surface as many more may bear the load.
inline constexpr std::size_t maxManifoldPoints = 8;

struct ManifoldPoint {
    Vec3 position;     ///< on the surface of shape A, from A's local origin
    float separation;  ///< along the normal; negative in overlap
};

/// A contact manifold between two shapes, A and B. A point with a positive separation is speculative.
struct Manifold {
    Vec3 normal;  ///< unit, from B toward A
    InplaceVector<ManifoldPoint, maxManifoldPoints> points;

    /// How far A had been moved along its motion when the manifold was found. Separations are nevertheless
    /// those of the start: the ones found there, less `normal . sweepOffset`.
    Vec3 sweepOffset = Vec3::Zero();
    MaterialId material = bodyMaterial;  ///< of B there
};

/// The separation of the deepest point.
inline float minSeparationOf(const Manifold& manifold) {
    float separation = infinity;
    for (const ManifoldPoint& point : manifold.points) separation = std::min(separation, point.separation);
    return separation;
}

}  // namespace nwphx
