#include "shapes/mesh/closed_mesh.hpp"

#include <cassert>
#include <numeric>
#include <unordered_map>

#include "shapes/volume_sum.hpp"

namespace nwphx {
namespace {

/// Vertex welding by spatial hash: the points of a cell, and those just beyond its walls, become one vertex.
/// Exact welding would not do: where a generated mesh closes on itself, its two sides differ by the rounding
/// of a sine.
class GridWelder {
public:
    GridWelder(std::span<const Vec3> points, double weldDistance) : cellWidth_(2 * weldDistance) {
        Aabb bounds;
        for (const Vec3& point : points) bounds.extend(point);
        origin_ = bounds.min().cast<double>() - Vec3d::Constant(2 * cellWidth_);
    }

    std::uint32_t vertexAt(const Vec3& point, std::vector<Vec3>& vertices) {
        const Vec3d place = (point.cast<double>() - origin_) / cellWidth_;
        const auto [own, isNew] = cells_.try_emplace(keyOf(place), 0);
        if (!isNew) return own->second;
        for (unsigned corner = 0; corner < 8; ++corner) {
            const Vec3d step(corner & 1U, (corner >> 1U) & 1U, corner >> 2U);
            const auto other = cells_.find(keyOf(place + step - Vec3d::Constant(0.5)));
            if (other != cells_.end() && other != own) return own->second = other->second;
        }
        vertices.push_back(point);
        return own->second = static_cast<std::uint32_t>(vertices.size() - 1);
    }

private:
    static std::uint64_t keyOf(const Vec3d& place) {
        const Eigen::Vector3<std::uint64_t> cell = place.cast<int>().cast<std::uint64_t>();
        assert(cell.maxCoeff() < 1U << 21U);
        return cell.x() << 42U | cell.y() << 21U | cell.z();
    }

    double cellWidth_;
    Vec3d origin_;
    std::unordered_map<std::uint64_t, std::uint32_t> cells_;
};

/// Union-find: for each vertex, the root of its connected component.
std::vector<std::uint32_t> shellRoots(const ClosedMesh& mesh) {
    std::vector<std::uint32_t> parents(mesh.vertices.size());
    std::iota(parents.begin(), parents.end(), 0U);
    const auto findRoot = [&](std::uint32_t vertex) {
        while (parents[vertex] != vertex) {
            parents[vertex] = parents[parents[vertex]];
            vertex = parents[vertex];
        }
        return vertex;
    };
    for (const auto& [a, b, c] : mesh.triangles) {
        const std::uint32_t root = findRoot(a);
        parents[findRoot(b)] = root;
        parents[findRoot(c)] = root;
    }
    for (std::uint32_t vertex = 0; vertex < parents.size(); ++vertex) parents[vertex] = findRoot(vertex);
    return parents;
}

}  // namespace

bool isClosed(const ClosedMesh& mesh) {
    std::array<std::vector<std::uint64_t>, 2> edges;  // by their direction
    for (const ClosedMesh::Corners& corners : mesh.triangles) {
        for (std::size_t from = 2, to = 0; to < 3; from = to++) {
            const auto [low, high] = std::minmax(corners[from], corners[to]);
            edges[low == corners[from] ? 0 : 1].push_back(std::uint64_t{low} << 32U | high);
        }
    }
    for (std::vector<std::uint64_t>& list : edges) std::sort(list.begin(), list.end());
    return edges[0] == edges[1];
}

std::optional<ClosedMesh> weldClosed(std::span<const Vec3> corners, double weldDistance) {
    assert(weldDistance > 0);
    if (corners.size() % 3 != 0) return std::nullopt;
    GridWelder welder(corners, weldDistance);
    ClosedMesh mesh;
    for (std::size_t first = 0; first < corners.size(); first += 3) {
        const std::uint32_t a = welder.vertexAt(corners[first], mesh.vertices);
        const std::uint32_t b = welder.vertexAt(corners[first + 1], mesh.vertices);
        const std::uint32_t c = welder.vertexAt(corners[first + 2], mesh.vertices);
        if (a != b && b != c && c != a) mesh.triangles.push_back({a, b, c});
    }
    if (mesh.triangles.empty() || !isClosed(mesh)) return std::nullopt;
    return mesh;
}

std::vector<ClosedMesh> shellsOf(const ClosedMesh& mesh, std::size_t maxShells) {
    constexpr std::uint32_t unseen = UINT32_MAX;
    const std::vector<std::uint32_t> roots = shellRoots(mesh);
    std::vector<std::uint32_t> shellOfRoot(roots.size(), unseen);
    std::vector<std::uint32_t> placeInShell(roots.size(), unseen);
    std::vector<ClosedMesh> shells;
    for (ClosedMesh::Corners corners : mesh.triangles) {
        std::uint32_t& index = shellOfRoot[roots[corners[0]]];
        if (index == unseen) {
            if (shells.size() == maxShells) return {};
            index = static_cast<std::uint32_t>(shells.size());
            shells.emplace_back();
        }
        ClosedMesh& shell = shells[index];
        for (std::uint32_t& vertex : corners) {
            if (placeInShell[vertex] == unseen) {
                placeInShell[vertex] = static_cast<std::uint32_t>(shell.vertices.size());
                shell.vertices.push_back(mesh.vertices[vertex]);
            }
            vertex = placeInShell[vertex];
        }
        shell.triangles.push_back(corners);
    }
    return shells;
}

ClosedMesh joined(std::span<const ClosedMesh> shells) {
    ClosedMesh whole;
    for (const ClosedMesh& shell : shells) {
        const auto first = static_cast<std::uint32_t>(whole.vertices.size());
        whole.vertices.insert(whole.vertices.end(), shell.vertices.begin(), shell.vertices.end());
        for (const auto& [a, b, c] : shell.triangles)
            whole.triangles.push_back({first + a, first + b, first + c});
    }
    return whole;
}

Aabb boundsOf(const ClosedMesh& mesh) {
    Aabb bounds;
    for (const Vec3& vertex : mesh.vertices) bounds.extend(vertex);
    return bounds;
}

double volumeOf(const ClosedMesh& mesh) {
    assert(!mesh.vertices.empty());
    VolumeSum sum;
    forEachTriangle(mesh, mesh.vertices[0].cast<double>(),
                    [&](const Vec3d& a, const Vec3d& b, const Vec3d& c) { sum.addTetrahedron(a, b, c); });
    return sum.volume;
}

void turnInsideOut(ClosedMesh& mesh) {
    for (ClosedMesh::Corners& corners : mesh.triangles) std::swap(corners[1], corners[2]);
}

}  // namespace nwphx
