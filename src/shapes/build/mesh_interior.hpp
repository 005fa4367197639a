#pragma once

#include "shapes/bvh.hpp"
#include "shapes/mesh/closed_mesh.hpp"

namespace nwphx {

/// Point-in-mesh tests, for either winding. The mesh must outlive it.
class MeshInterior {
public:
    explicit MeshInterior(const ClosedMesh& mesh);

    // Each adds the number of triangles that it tried to `tests`.
    [[nodiscard]] bool contains(const Vec3d& point, std::size_t& tests) const;
    [[nodiscard]] bool isNearSurface(const Vec3d& point, double distance, std::size_t& tests) const;

private:
    [[nodiscard]] std::array<Vec3d, 3> cornersFrom(const Vec3d& origin, std::uint32_t triangle) const;

    const ClosedMesh* mesh_;
    Bvh tree_;
};

}  // namespace nwphx
