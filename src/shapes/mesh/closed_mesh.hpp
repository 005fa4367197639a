#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/math.hpp"

namespace nwphx {

/// The surface of a solid of any form: each edge is run along as often in one direction as in the other.
struct ClosedMesh {
    using Corners = std::array<std::uint32_t, 3>;

    std::vector<Vec3> vertices;
    std::vector<Corners> triangles;  ///< (b - a) x (c - a) points out of the solid
};

/// Calls `visit(a, b, c)` for each triangle, with corners measured from `origin`.
template <class Visit>
void forEachTriangle(const ClosedMesh& mesh, const Vec3d& origin, Visit&& visit) {
    const auto corner = [&](std::uint32_t vertex) -> Vec3d {
        return mesh.vertices[vertex].cast<double>() - origin;
    };
    for (const auto& [a, b, c] : mesh.triangles) visit(corner(a), corner(b), corner(c));
}

/// The mesh of a triangle list whose corners are welded where they are within about `weldDistance` of each
/// other, or none if it is open. It may still be inside out. `weldDistance` is at least a millionth of the
/// list's size.
std::optional<ClosedMesh> weldClosed(std::span<const Vec3> corners, double weldDistance);

/// Whether each half-edge has a twin that runs the other way.
bool isClosed(const ClosedMesh& mesh);

/// The connected components of a mesh, or none if there are more than `maxShells`.
std::vector<ClosedMesh> shellsOf(const ClosedMesh& mesh, std::size_t maxShells);

ClosedMesh joined(std::span<const ClosedMesh> shells);

Aabb boundsOf(const ClosedMesh& mesh);

/// Negative for a mesh that is inside out.
double volumeOf(const ClosedMesh& mesh);

void turnInsideOut(ClosedMesh& mesh);

}  // namespace nwphx
