// Quickhull (Barber, Dobkin and Huhdanpaa, 1996) with exact predicates. It adds the furthest point first, so
// it can stop at any time with a good approximation.
#include <cassert>
#include <queue>
#include <utility>

#include "shapes/build/hull_grid.hpp"
#include "shapes/build/hull_mesh.hpp"
#include "shapes/tuning.hpp"
#include "shapes/volume_sum.hpp"

namespace nwphx {
namespace {

class Quickhull {
public:
    explicit Quickhull(const OrientedBounds& obb) : grid_(obb.bounds) {
        for (const Vec3& corner : obb.tetrahedron) vertices_.push_back(grid_.snap(corner));
        const double height = GridPlane(vertices_[0], vertices_[1], vertices_[2]).heightOf(vertices_[3]);
        if (height == 0) return;
        if (height > 0) std::swap(vertices_[1], vertices_[2]);
        newFacets_ = {addFacet({0, 1, 2}, {1, 2, 3}), addFacet({1, 0, 3}, {0, 3, 2}),
                      addFacet({2, 1, 3}, {0, 1, 3}), addFacet({0, 2, 3}, {0, 2, 1})};
    }

    [[nodiscard]] bool hasVolume() const { return !facets_.empty(); }

    /// Whether the hull came to hold every point before it reached the limit of vertices.
    bool enclose(std::span<const Vec3> points) {
        for (const Vec3& point : points) assignConflict(grid_.snap(point));
        queueNewFacets();
        while (!queue_.empty()) {
            const auto [priority, index] = queue_.top();
            queue_.pop();
            if (facets_[index].conflicts.empty() || facets_[index].priority != priority) continue;
            if (isFull()) return false;
            addVertexAbove(index);
        }
        return true;
    }

    [[nodiscard]] HullMesh mesh() const;

    /// The vertices, moved away from the centroid just so far that their hull holds the points left outside.
    [[nodiscard]] std::vector<Vec3> grownVertices() const;

private:
    using Triple = std::array<std::uint32_t, 3>;

    struct Facet {
        Triple corners;
        Triple neighbours;
        GridPlane plane;
        std::vector<GridPoint> conflicts = {};  ///< points above it; each is in one conflict list only
        GridPoint highest = GridPoint::Zero();
        double height = 0;  ///< of `highest`
        double priority = 0;
        bool removed = false;
    };

    struct HorizonEdge {
        std::uint32_t from;
        std::uint32_t to;
        std::uint32_t beyond;  ///< the facet that stays
    };

    [[nodiscard]] bool isFull() const {
        const std::size_t onHull = (facets_.size() - free_.size()) / 2 + 2;  // Euler's formula
        return onHull >= tuning::hullMaxVertices ||
               vertices_.size() >= tuning::hullMaxInsertionsFactor * tuning::hullMaxVertices;
    }

    std::uint32_t addFacet(const Triple& corners, const Triple& neighbours) {
        if (free_.empty()) {
            free_.push_back(static_cast<std::uint32_t>(facets_.size()));
            facets_.emplace_back();
        }
        const std::uint32_t index = free_.back();
        free_.pop_back();
        facets_[index] = {corners, neighbours,
                          GridPlane(vertices_[corners[0]], vertices_[corners[1]], vertices_[corners[2]])};
        return index;
    }

    void assignConflict(const GridPoint& point) {
        for (const std::uint32_t index : newFacets_) {
            Facet& facet = facets_[index];
            const double height = facet.plane.heightOf(point);
            if (height <= 0) continue;
            facet.conflicts.push_back(point);
            if (height > facet.height) {
                facet.height = height;
                facet.highest = point;
            }
            return;
        }
    }

    // The priority is height over the shape's width in that direction, so that a thin shape is approximated
    // as well as a round one.
    void queueNewFacets() {
        for (const std::uint32_t index : newFacets_) {
            Facet& facet = facets_[index];
            if (facet.conflicts.empty()) continue;
            Eigen::Vector4d heights;
            for (int i = 0; i < 4; ++i) heights[i] = facet.plane.heightOf(vertices_[i]);
            facet.priority = facet.height / (heights.maxCoeff() - heights.minCoeff());
            queue_.emplace(facet.priority, index);
        }
    }

    void addVertexAbove(std::uint32_t index) {
        assert(!facets_[index].removed && facets_[index].height > 0);
        vertices_.push_back(facets_[index].highest);
        removeVisibleFacets(index);
        buildCone();
        for (const std::uint32_t gone : visible_) {
            for (const GridPoint& point : std::exchange(facets_[gone].conflicts, {})) assignConflict(point);
            free_.push_back(gone);
        }
        queueNewFacets();
    }

    void removeVisibleFacets(std::uint32_t first) {
        horizon_.clear();
        visible_ = {first};
        facets_[first].removed = true;
        for (std::size_t next = 0; next < visible_.size(); ++next) {
            const Facet& facet = facets_[visible_[next]];
            for (int edge = 0; edge < 3; ++edge) {
                const std::uint32_t index = facet.neighbours[edge];
                if (facets_[index].removed) continue;
                if (facets_[index].plane.heightOf(vertices_.back()) > 0) {
                    facets_[index].removed = true;
                    visible_.push_back(index);
                } else {
                    horizon_.push_back({facet.corners[edge], facet.corners[(edge + 1) % 3], index});
                }
            }
        }
    }

    void buildCone() {
        assert(horizon_.size() >= 3);
        const auto apex = static_cast<std::uint32_t>(vertices_.size() - 1);
        newFacetFrom_.resize(vertices_.size());
        newFacets_.clear();
        for (const HorizonEdge& edge : horizon_) {
            const std::uint32_t index = addFacet({edge.from, edge.to, apex}, {edge.beyond, 0, 0});
            Facet& beyond = facets_[edge.beyond];
            for (int i = 0; i < 3; ++i) {
                if (beyond.corners[i] == edge.to) beyond.neighbours[i] = index;
            }
            newFacetFrom_[edge.from] = index;
            newFacets_.push_back(index);
        }
        for (const std::uint32_t index : newFacets_) {
            const std::uint32_t next = newFacetFrom_[facets_[index].corners[1]];
            assert(facets_[next].corners[0] == facets_[index].corners[1]);
            facets_[index].neighbours[1] = next;
            facets_[next].neighbours[2] = index;
        }
    }

    [[nodiscard]] Vec3d cornerFrom(const Vec3d& origin, const Facet& facet, int corner) const {
        return vertices_[facet.corners[corner % 3]].cast<double>() - origin;
    }

    [[nodiscard]] Vec3d centroid() const;
    [[nodiscard]] const Facet& facetToward(const Vec3d& centre, const Vec3d& direction,
                                           const Facet& start) const;

    HullGrid grid_;
    std::vector<GridPoint> vertices_;  ///< the first tetrahedron, then each point that was added
    std::vector<Facet> facets_;
    std::vector<std::uint32_t> free_;
    std::priority_queue<std::pair<double, std::uint32_t>> queue_;  ///< priority and facet; some are stale
    std::vector<std::uint32_t> visible_;
    std::vector<HorizonEdge> horizon_;
    std::vector<std::uint32_t> newFacets_;     ///< the facets around the newest vertex
    std::vector<std::uint32_t> newFacetFrom_;  ///< the new facet whose horizon edge starts at each vertex
};

HullMesh Quickhull::mesh() const {
    HullMesh result;
    std::vector<std::uint32_t> vertexIndex(vertices_.size(), UINT32_MAX);
    std::vector<std::uint32_t> triangleIndex;
    for (const Facet& facet : facets_) {
        triangleIndex.push_back(static_cast<std::uint32_t>(result.triangles.size()));
        if (facet.removed) continue;
        Triple corners = facet.corners;
        for (std::uint32_t& corner : corners) {
            if (vertexIndex[corner] == UINT32_MAX) {
                vertexIndex[corner] = static_cast<std::uint32_t>(result.vertices.size());
                result.vertices.push_back(grid_.position(vertices_[corner].cast<double>()));
            }
            corner = vertexIndex[corner];
        }
        const Vec3d& normal = facet.plane.normal();
        result.triangles.push_back(
            {corners, facet.neighbours, normal.normalized(), 0.5 * normal.norm() * grid_.cellArea()});
    }
    for (HullMesh::Triangle& triangle : result.triangles) {
        for (std::uint32_t& neighbour : triangle.neighbours) neighbour = triangleIndex[neighbour];
    }
    assert(result.triangles.size() + 4 == 2 * result.vertices.size());
    return result;
}

Vec3d Quickhull::centroid() const {
    const Vec3d origin = vertices_[0].cast<double>();
    VolumeSum sum;
    for (const Facet& facet : facets_) {
        if (facet.removed) continue;
        sum.addTetrahedron(cornerFrom(origin, facet, 0), cornerFrom(origin, facet, 1),
                           cornerFrom(origin, facet, 2));
    }
    return origin + sum.centroid();
}

// Walks over the surface to the facet through which a ray from the centre leaves.
const Quickhull::Facet& Quickhull::facetToward(const Vec3d& centre, const Vec3d& direction,
                                               const Facet& start) const {
    const Facet* facet = &start;
    for (std::size_t step = 0; step < facets_.size(); ++step) {
        const auto isBeyond = [&](int edge) {
            return cornerFrom(centre, *facet, edge)
                       .cross(cornerFrom(centre, *facet, edge + 1))
                       .dot(direction) < 0;
        };
        int edge = 0;
        while (edge < 3 && !isBeyond(edge)) ++edge;
        if (edge == 3) break;
        facet = &facets_[facet->neighbours[edge]];
    }
    return *facet;
}

std::vector<Vec3> Quickhull::grownVertices() const {
    const Vec3d centre = centroid();
    double growth = 1;
    for (const Facet& facet : facets_) {
        for (const GridPoint& point : facet.conflicts) {
            const Vec3d offset = point.cast<double>() - centre;
            const Facet& exit = facetToward(centre, offset, facet);
            const Vec3d& normal = exit.plane.normal();
            growth = std::max(growth, normal.dot(offset) / normal.dot(cornerFrom(centre, exit, 0)));
        }
    }

    const Vec3d middle = grid_.position(centre).cast<double>();
    std::vector<Vec3> grown = mesh().vertices;
    for (Vec3& vertex : grown) vertex = (middle + growth * (vertex.cast<double>() - middle)).cast<float>();
    return grown;
}

}  // namespace

// NOLINTNEXTLINE(misc-no-recursion): once
std::optional<HullMesh> triangulateHull(std::span<const Vec3> points, const OrientedBounds& obb) {
    Quickhull hull(obb);
    if (!hull.hasVolume()) return std::nullopt;
    if (hull.enclose(points)) return hull.mesh();

    // Rounding dents the grown surface. These few points cannot reach the limit again.
    const std::vector<Vec3> grown = hull.grownVertices();
    return triangulateHull(grown, OrientedBounds(grown));
}

}  // namespace nwphx
