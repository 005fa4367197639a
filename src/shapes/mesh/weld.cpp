#include "shapes/mesh/weld.hpp"

#include <tuple>

#include "shapes/tuning.hpp"

namespace nwphx {
namespace {

struct BoundaryVertex {
    BoundaryVertex(const Vec3& point, double within)
        : along(Vec3d(0.8017, 0.3433, 0.4893).dot(point.cast<double>())),
          tolerance(within),
          position(point),
          welded(point) {}

    [[nodiscard]] auto key() const { return std::tuple(along, position.x(), position.y(), position.z()); }

    double along;  ///< a skew axis, on which the vertices of a grid do not pile up
    double tolerance;
    Vec3 position;
    Vec3 welded;
};

/// Each once, in the order of their keys, with the tolerance of its shortest boundary edge.
std::vector<BoundaryVertex> boundaryVerticesOf(std::span<const Vec3> corners,
                                               std::span<const SoupTriangle> triangles) {
    std::vector<BoundaryVertex> vertices;
    for (const SoupTriangle& triangle : triangles) {
        for (int edge = 0; edge < 3; ++edge) {
            if (triangle.edgeCosines[edge] != boundaryEdge) continue;
            const Vec3& from = corners[triangle.corners[edge]];
            const Vec3& to = corners[triangle.corners[(edge + 1) % 3]];
            const double length = (to.cast<double>() - from.cast<double>()).norm();
            for (const Vec3& end : {from, to}) {
                const double rounding = 8 * std::numeric_limits<float>::epsilon() * end.cwiseAbs().maxCoeff();
                // Under half the edge, so that its ends cannot meet.
                vertices.emplace_back(end, std::min(tuning::weldEdgeRatio * length + rounding, length / 4));
            }
        }
    }
    std::ranges::sort(vertices, {},
                      [](const BoundaryVertex& vertex) { return std::pair(vertex.key(), vertex.tolerance); });
    const auto isSame = [](const BoundaryVertex& a, const BoundaryVertex& b) { return a.key() == b.key(); };
    vertices.erase(std::unique(vertices.begin(), vertices.end(), isSame), vertices.end());
    return vertices;
}

/// Sweep and prune. A vertex moves only on to one that stays, so welds do not chain.
void weldToEarlier(std::span<BoundaryVertex> vertices, std::size_t index) {
    BoundaryVertex& vertex = vertices[index];
    for (std::size_t back = 1; back <= std::min(index, tuning::maxVerticesComparedInWeld); ++back) {
        const BoundaryVertex& other = vertices[index - back];
        if (vertex.along - other.along > vertex.tolerance) return;
        const double distance = (other.position.cast<double>() - vertex.position.cast<double>()).norm();
        if (other.welded != other.position || distance > std::min(vertex.tolerance, other.tolerance))
            continue;
        vertex.welded = other.position;
        return;
    }
}

}  // namespace

std::optional<std::vector<Vec3>> weldCracks(std::span<const Vec3> corners,
                                            std::span<const SoupTriangle> triangles) {
    std::vector<BoundaryVertex> vertices = boundaryVerticesOf(corners, triangles);
    for (std::size_t i = 0; i < vertices.size(); ++i) weldToEarlier(vertices, i);
    std::erase_if(vertices, [](const BoundaryVertex& vertex) { return vertex.welded == vertex.position; });
    if (vertices.empty()) return std::nullopt;

    std::vector<Vec3> welded(corners.begin(), corners.end());
    for (Vec3& corner : welded) {
        const auto moved =
            std::ranges::lower_bound(vertices, BoundaryVertex(corner, 0).key(), {}, &BoundaryVertex::key);
        if (moved != vertices.end() && moved->position == corner) corner = moved->welded;
    }
    return welded;
}

}  // namespace nwphx
