#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/math.hpp"

namespace nwphx {

/// A convex polyhedron with volume. Coplanar triangles are merged, so a face is any convex polygon.
struct Hull {
    struct Face {
        Vec3 normal;          ///< unit, outward
        float offset;         ///< normal . x for the points x of the face
        std::uint32_t first;  ///< into `corners`
        std::uint32_t count;
    };

    /// Listed once. It runs from `vertices[0]` to `vertices[1]` in the order of the corners of `faces[0]`.
    struct Edge {
        std::array<std::uint32_t, 2> vertices;
        std::array<std::uint32_t, 2> faces;
    };

    std::vector<Vec3> vertices;
    std::vector<Face> faces;
    std::vector<std::uint32_t> corners;  ///< vertex indices; (b - a) x (c - a) points along a face's normal
    std::vector<Edge> edges;
    Vec3 centroid = Vec3::Zero();
    float innerRadius = 0;  ///< from the centroid to the nearest face

    [[nodiscard]] std::span<const std::uint32_t> cornersOf(const Face& face) const {
        return std::span(corners).subspan(face.first, face.count);
    }
};

Hull boxHull(const Vec3& halfSizes);

/// The hull of one or more finite points. Flat, collinear or coincident points give a thin solid.
Hull buildHull(std::span<const Vec3> points);

}  // namespace nwphx
