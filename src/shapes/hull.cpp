#include "shapes/hull.hpp"

#include <numeric>
#include <tuple>

#include "shapes/build/hull_mesh.hpp"
#include "shapes/volume_sum.hpp"

namespace nwphx {
namespace {

void listEdges(Hull& hull) {
    using Side = std::tuple<std::uint32_t, std::uint32_t, bool, std::uint32_t>;  // low, high, falls, face
    std::vector<Side> sides;
    sides.reserve(hull.corners.size());
    for (std::uint32_t face = 0; face < hull.faces.size(); ++face) {
        const std::span<const std::uint32_t> corners = hull.cornersOf(hull.faces[face]);
        std::uint32_t from = corners.back();
        for (const std::uint32_t to : corners) {
            sides.emplace_back(std::min(from, to), std::max(from, to), from > to, face);
            from = to;
        }
    }
    std::sort(sides.begin(), sides.end());
    hull.edges.reserve(sides.size() / 2);
    for (std::size_t i = 0; i < sides.size(); i += 2) {
        const auto [low, high, falls, face] = sides[i];
        hull.edges.push_back({{low, high}, {face, std::get<3>(sides[i + 1])}});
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

Hull hullFromMesh(HullMesh exact, const Spread& spread) {
    const HullMesh mesh = withoutNoise(std::move(exact), spread);
    Hull hull = mergeFaces(mesh, spread);
    listEdges(hull);
    listNeighbours(hull, mesh);
    findCentre(hull);
    return hull;
}

std::optional<Hull> solidHull(std::span<const Vec3> points, const Spread& spread) {
    std::optional<HullMesh> mesh = triangulateHull(points, spread);
    if (!mesh) return std::nullopt;
    return hullFromMesh(std::move(*mesh), spread);
}

std::optional<Hull> solidHull(std::span<const Vec3> points) {
    return solidHull(points, Spread(points));
}

}  // namespace

// Bit n of a vertex's index is set on the positive side of axis n. The faces are -X, +X, -Y, +Y, -Z and +Z.
Hull boxHull(const Vec3& halfSizes) {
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
    return hull;
}

Hull buildHull(std::span<const Vec3> points) {
    const Spread spread(points);
    std::optional<Hull> hull =
        spread.isFlat() ? solidHull(thickened(points, spread)) : solidHull(points, spread);
    if (!hull) hull = solidHull(boxAround(spread));
    return std::move(hull).value();
}

}  // namespace nwphx
