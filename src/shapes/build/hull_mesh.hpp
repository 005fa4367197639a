// The stages of the hull builder, and the mesh that they hand each other.
#pragma once

#include <optional>

#include "shapes/build/oriented_bounds.hpp"
#include "shapes/hull.hpp"

namespace nwphx {

/// A closed surface of triangles that is exactly convex.
struct HullMesh {
    struct Triangle {
        std::array<std::uint32_t, 3> corners;
        std::array<std::uint32_t, 3> neighbours;  ///< across the edge from each corner to the next
        Vec3d normal;                             ///< unit, outward
        double area;
    };

    std::vector<Vec3> vertices;
    std::vector<Triangle> triangles;

    [[nodiscard]] Vec3d point(std::uint32_t vertex) const { return vertices[vertex].cast<double>(); }

    [[nodiscard]] double heightAbove(const Triangle& triangle, const Vec3& position) const {
        return triangle.normal.dot(position.cast<double>() - point(triangle.corners[0]));
    }
};

/// The hull of the points in triangles, or none if they lie in a plane.
std::optional<HullMesh> triangulateHull(std::span<const Vec3> points, const OrientedBounds& obb);

/// The mesh without the vertices that lie, but for noise, inside a face or on an edge.
HullMesh withoutNoise(HullMesh mesh, const OrientedBounds& obb);

/// The mesh's vertices, and its triangles merged into convex polygons: `vertices`, `faces` and `corners`.
Hull mergeFaces(const HullMesh& mesh, const OrientedBounds& obb);

}  // namespace nwphx
