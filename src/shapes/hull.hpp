#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <span>
#include <vector>

#include "base/math.hpp"
#include "shapes/four_points.hpp"
#include "shapes/tuning.hpp"

namespace nwphx {

/// A convex polyhedron with volume. Coplanar triangles are merged, so a face is any convex polygon. The
/// corners of a face merged from noisy points may lie under its plane by a thousandth of its size.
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

    struct FourPlanes {
        FourPoints normals;
        float4::Stored offsets;
    };

    std::vector<Vec3> vertices;
    std::vector<Face> faces;
    std::vector<std::uint32_t> corners;  ///< vertex indices; (b - a) x (c - a) points along a face's normal
    std::vector<Edge> edges;
    std::vector<std::uint32_t> neighbours;      ///< of each vertex in turn, along edges and face diagonals
    std::vector<std::uint32_t> firstNeighbour;  ///< into `neighbours`, for each vertex and one past the last
    Vec3 centroid = Vec3::Zero();
    float innerRadius = 0;  ///< from the centroid to the nearest face
    bool isBox = false;     ///< as boxHull makes one

    // Caches: see updateCaches. The last vertex or face fills any spare lanes.
    std::vector<FourPoints> vertexLanes;
    std::vector<FourPlanes> faceLanes;
    Aabb bounds;
    float outerRadius = 0;  ///< from the origin

    /// Call after setting the vertices and faces.
    void updateCaches();

    /// The face whose plane a point lies highest over.
    [[nodiscard]] Highest highestFace(const Vec3& point) const {
        const Vec3x4 lanes = inEveryLane(point);
        return highestLane(faceLanes.size(), [&](std::size_t group) {
            return loadPoints(faceLanes[group].normals).dot(lanes) - float4::load(faceLanes[group].offsets);
        });
    }

    [[nodiscard]] std::span<const std::uint32_t> cornersOf(const Face& face) const {
        assert(face.first + face.count <= corners.size());
        return std::span(corners).subspan(face.first, face.count);
    }

    [[nodiscard]] std::span<const std::uint32_t> neighboursOf(std::uint32_t vertex) const {
        return {neighbours.data() + firstNeighbour[vertex], neighbours.data() + firstNeighbour[vertex + 1]};
    }

    /// The support mapping: the vertex furthest along `direction`. A `hint` near it speeds up a large hull.
    [[nodiscard]] std::uint32_t supportVertex(const Vec3& direction, std::uint32_t hint = 0) const {
        assert(hint < vertices.size());
        return vertices.size() <= tuning::hullMaxScannedVertices ? scanForSupport(direction)
                                                                 : climbToSupport(direction, hint);
    }

    /// Checks the topology: indices in range, a closed surface by Euler's formula, and the neighbour lists.
    [[nodiscard]] bool isValid() const;

private:
    [[nodiscard]] std::uint32_t scanForSupport(const Vec3& direction) const {
        const Vec3x4 lanes = inEveryLane(direction);
        const auto heightsOf = [&](std::size_t group) { return loadPoints(vertexLanes[group]).dot(lanes); };
        return highestLane(vertexLanes.size(), heightsOf).index;
    }

    // Hill climbing. In double, or rounding would stop it at a short edge, far from the top.
    [[nodiscard]] std::uint32_t climbToSupport(const Vec3& direction, std::uint32_t best) const {
        const Vec3d up = direction.cast<double>();
        double bestHeight = up.dot(vertices[best].cast<double>());
        for (std::uint32_t from = UINT32_MAX; from != best;) {
            from = best;
            for (const std::uint32_t vertex : neighboursOf(from)) {
                const double height = up.dot(vertices[vertex].cast<double>());
                best = height > bestHeight ? vertex : best;
                bestHeight = std::max(bestHeight, height);
            }
        }
        return best;
    }
};

Hull boxHull(const Vec3& halfSizes);

/// The convex hull of one or more finite points, by build/build_hull.cpp. Flat, collinear or coincident
/// points give a thin solid. One that would need more than `tuning::hullMaxVertices` is made coarser, and
/// grown to hold every point.
Hull buildHull(std::span<const Vec3> points);

}  // namespace nwphx
