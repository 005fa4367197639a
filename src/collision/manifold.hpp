#pragma once

#include "base/inplace_vector.hpp"
#include "base/math.hpp"
#include "shapes/material_id.hpp"

namespace nwphx {

inline constexpr std::size_t maxManifoldPoints = 4;

struct ManifoldPoint {
    Vec3 position;     ///< on the surface of shape A, from A's local origin
    float separation;  ///< along the normal; negative in overlap
};

/// A patch where two shapes, A and B, touch or nearly touch.
struct Manifold {
    Vec3 normal;  ///< unit, from B toward A
    InplaceVector<ManifoldPoint, maxManifoldPoints> points;

    /// How far A had been moved along its motion when the patch was found. Separations are nevertheless
    /// those of the start: the ones found there, less `normal . travel`.
    Vec3 travel = Vec3::Zero();
    MaterialId material = bodyMaterial;  ///< of B there
};

}  // namespace nwphx
