// The hull builder: Quickhull, then the removal of noise, then the merging of coplanar faces, then adjacency.
#include <cassert>
#include <numeric>
#include <tuple>

#include "shapes/build/hull_mesh.hpp"
#include "shapes/volume_sum.hpp"

namespace nwphx {
namespace {

void listEdges(Hull& hull) {
    // Low vertex, high vertex, whether it runs from high to low, and face.
    using HalfEdge = std::tuple<std::uint32_t, std::uint32_t, bool, std::uint32_t>;
    std::vector<HalfEdge> halfEdges;
    halfEdges.reserve(hull.corners.size());
    for (std::uint32_t face = 0; face < hull.faces.size(); ++face) {
        const std::span<const std::uint32_t> corners = hull.cornersOf(hull.faces[face]);
        std::uint32_t from = corners.back();
        for (const std::uint32_t to : corners) {
            halfEdges.emplace_back(std::min(from, to), std::max(from, to), from > to, face);
            from = to;
        }
    }
    std::sort(halfEdges.begin(), halfEdges.end());
    assert(halfEdges.size() % 2 == 0);
    hull.edges.reserve(halfEdges.size() / 2);
    for (std::size_t i = 0; i < halfEdges.size(); i += 2) {
        const auto [low, high, isReversed, face] = halfEdges[i];
        assert(!isReversed && halfEdges[i + 1] == HalfEdge(low, high, true, std::get<3>(halfEdges[i + 1])));
        hull.edges.push_back({{low, high}, {face, std::get<3>(halfEdges[i + 1])}});
    }
}

// From the triangles, because only they are exactly convex: a climb along merged faces could get stuck.
void listNeighbours(Hull& hull, const HullMesh& mesh) {
    hull.firstNeighbour.assign(hull.vertices.size() + 1, 0);
    for (const HullMesh::Triangle& triangle : mesh.triangles) {
        for (const std::uint32_t vertex : triangle.corners) ++hull.firstNeighbour[vertex];
    }
    std::partial_sum(hull.firstNeighbour.begin(), hull.firstNeighbour.end(), hull.firstNeighbour.begin());
    hull.neighbours.resize(hull.firstNeighbour.back());
    for (const HullMesh::Triangle& triangle : mesh.triangles) {
        for (int i = 0; i < 3; ++i) {
            hull.neighbours[--hull.firstNeighbour[triangle.corners[i]]] = triangle.corners[(i + 1) % 3];
        }
    }
}

void findCentre(Hull& hull) {
    const Vec3d origin = hull.vertices[0].cast<double>();
    VolumeSum sum;
    forEachTriangle(hull, origin,
                    [&](const Vec3d& a, const Vec3d& b, const Vec3d& c) { sum.addTetrahedron(a, b, c); });
    const Vec3d centroid = origin + sum.centroid();

    double nearest = infinity;
    for (const Hull::Face& face : hull.faces) {
        const Vec3d corner = hull.vertices[hull.corners[face.first]].cast<double>();
        nearest = std::min(nearest, face.normal.cast<double>().dot(corner - centroid));
    }
    hull.centroid = centroid.cast<float>();
    hull.innerRadius = static_cast<float>(nearest);
}

Hull hullFromMesh(HullMesh exact, const OrientedBounds& obb) {
    const HullMesh mesh = withoutNoise(std::move(exact), obb);
    Hull hull = mergeFaces(mesh, obb);
    listEdges(hull);
    listNeighbours(hull, mesh);
    findCentre(hull);
    hull.updateCaches();
    assert(hull.isValid());
    return hull;
}

std::optional<Hull> solidHull(std::span<const Vec3> points, const OrientedBounds& obb) {
    std::optional<HullMesh> mesh = triangulateHull(points, obb);
    if (!mesh) return std::nullopt;
    return hullFromMesh(std::move(*mesh), obb);
}

std::optional<Hull> solidHull(std::span<const Vec3> points) {
    return solidHull(points, OrientedBounds(points));
}

}  // namespace

// Bit n of a vertex's index is set on the positive side of axis n. The faces are -X, +X, -Y, +Y, -Z and +Z.
Hull boxHull(const Vec3& halfSizes) {
    assert(!(halfSizes.minCoeff() < 0));
    const Aabb box(-halfSizes, halfSizes);
    Hull hull;
    hull.vertices.reserve(8);
    hull.neighbours.reserve(24);
    for (std::uint32_t vertex = 0; vertex < 8; ++vertex) {
        hull.vertices.push_back(box.corner(static_cast<Aabb::CornerType>(vertex)));
        hull.neighbours.insert(hull.neighbours.end(), {vertex ^ 1U, vertex ^ 2U, vertex ^ 4U});
    }
    hull.firstNeighbour = {0, 3, 6, 9, 12, 15, 18, 21, 24};
    hull.corners = {0, 4, 6, 2, 1, 3, 7, 5, 0, 1, 5, 4, 2, 6, 7, 3, 0, 2, 3, 1, 4, 5, 7, 6};
    hull.faces.reserve(6);
    for (std::uint32_t face = 0; face < 6; ++face) {
        const auto axis = static_cast<int>(face / 2);
        Vec3 normal = Vec3::Zero();
        normal[axis] = face % 2 == 0 ? -1.0F : 1.0F;
        hull.faces.push_back({normal, halfSizes[axis], 4 * face, 4});
    }
    listEdges(hull);
    hull.innerRadius = halfSizes.minCoeff();
    hull.isBox = true;
    hull.updateCaches();
    assert(hull.isValid());
    return hull;
}

Hull buildHull(std::span<const Vec3> points) {
    assert(!points.empty());
    const OrientedBounds obb(points);
    std::optional<Hull> hull = obb.isFlat() ? solidHull(thickened(points, obb)) : solidHull(points, obb);
    if (!hull) hull = solidHull(boxAround(obb));
    return std::move(hull).value();
}

}  // namespace nwphx
