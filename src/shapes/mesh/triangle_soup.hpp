#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "shapes/mesh/triangle.hpp"

namespace nwphx {

/// A triangle of a soup that is worth keeping.
struct SoupTriangle {
    /// Indices into the soup's corners; each, divided by 3, is the triangle's place in the input. A triangle
    /// and its reverse begin at the same point, so that their planes are exact opposites.
    std::array<std::uint32_t, 3> corners;
    EdgeCosines edgeCosines;
    TriangleMaterials materials;
};

/// Drops repeated and zero-area triangles, and finds the convexity of each edge of the others.
/// Triangles are neighbours where they share two corners exactly. `materials` has one for each triangle, or
/// is empty.
std::vector<SoupTriangle> connectSoup(std::span<const Vec3> corners, std::span<const MaterialId> materials);

}  // namespace nwphx
