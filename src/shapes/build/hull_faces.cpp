// Merges the nearly coplanar triangles of an exact hull into the faces that a modeller meant.
#include <cassert>
#include <numeric>

#include "shapes/build/hull_mesh.hpp"
#include "shapes/tuning.hpp"

namespace nwphx {
namespace {

using HullTriangle = HullMesh::Triangle;

/// How far under the plane of `seed` a vertex may lie and still belong to its face. It grows with the face,
/// so that a noisy wall becomes flat while the small facets of a curved surface stay apart.
double coplanarToleranceOf(const HullTriangle& seed, const OrientedBounds& obb) {
    const double thickness = obb.sizes.minCoeff();
    const double noise = std::max(tuning::hullCoplanarRatio * std::sqrt(2 * seed.area),
                                  tuning::hullMinCoplanarRatio * obb.sizes[0]);
    return std::max(
        std::min(noise, tuning::hullMaxCoplanarRatio * thickness),
        std::min(tuning::hullCoplanarUlps * obb.rounding, tuning::hullMaxRoundingRatio * thickness));
}

/// The plane of a large triangle is the least disturbed by noise, so faces grow from those.
std::vector<std::uint32_t> largestFirst(const HullMesh& mesh) {
    std::vector<std::uint32_t> order(mesh.triangles.size());
    std::iota(order.begin(), order.end(), 0U);
    std::sort(order.begin(), order.end(), [&](std::uint32_t a, std::uint32_t b) {
        return std::pair(mesh.triangles[a].area, a) > std::pair(mesh.triangles[b].area, b);
    });
    return order;
}

/// The corner of the neighbour across `edge` that is not on that edge.
int farCorner(const HullMesh& mesh, const HullTriangle& triangle, int edge) {
    const auto& corners = mesh.triangles[triangle.neighbours[edge]].corners;
    const auto start = std::find(corners.begin(), corners.end(), triangle.corners[edge]) - corners.begin();
    assert(start < 3);
    return static_cast<int>(start + 1) % 3;
}

/// The flat regions of the surface that meet at a vertex. Three or more make it a true corner.
struct RegionsAtVertex {
    int count = 0;
    std::uint32_t lastSeed = UINT32_MAX;
    double tolerance = 0;
};

std::vector<RegionsAtVertex> findRegions(const HullMesh& mesh, const OrientedBounds& obb) {
    std::vector<RegionsAtVertex> regions(mesh.vertices.size());
    std::vector<bool> taken(mesh.triangles.size());
    std::vector<std::uint32_t> pending;
    for (const std::uint32_t seed : largestFirst(mesh)) {
        const double tolerance = coplanarToleranceOf(mesh.triangles[seed], obb);
        const auto isInPlane = [&](std::uint32_t vertex) {
            return mesh.heightAbove(mesh.triangles[seed], mesh.vertices[vertex]) >= -tolerance;
        };
        pending.push_back(seed);
        while (!pending.empty()) {
            const std::uint32_t index = pending.back();
            pending.pop_back();
            const HullTriangle& triangle = mesh.triangles[index];
            if (taken[index] || !std::all_of(triangle.corners.begin(), triangle.corners.end(), isInPlane))
                continue;
            taken[index] = true;
            pending.insert(pending.end(), triangle.neighbours.begin(), triangle.neighbours.end());
            for (const std::uint32_t vertex : triangle.corners) {
                RegionsAtVertex& met = regions[vertex];
                if (met.lastSeed != seed) met = {met.count + 1, seed, std::max(met.tolerance, tolerance)};
            }
        }
    }
    return regions;
}

/// Noise splits a corner where four or more faces meet into several. This leaves one of them.
void weldSplitCorners(const HullMesh& mesh, std::vector<RegionsAtVertex>& regions) {
    for (const HullTriangle& triangle : mesh.triangles) {
        for (int edge = 0; edge < 3; ++edge) {
            const std::uint32_t from = triangle.corners[edge];
            const std::uint32_t to = triangle.corners[(edge + 1) % 3];
            if (regions[from].count < 3 || regions[to].count < 3) continue;
            const double length = (mesh.point(to) - mesh.point(from)).norm();
            if (length < std::min(regions[from].tolerance, regions[to].tolerance)) regions[to].count = 0;
        }
    }
}

/// Makes the mesh the hull of `points`, if they differ in number from its vertices and have volume.
bool rebuild(HullMesh& mesh, std::span<const Vec3> points) {
    if (points.size() == mesh.vertices.size() || points.empty()) return false;
    const OrientedBounds obb(points);
    std::optional<HullMesh> rebuilt = triangulateHull(points, obb);
    if (rebuilt) mesh = std::move(*rebuilt);
    return rebuilt.has_value();
}

double distanceToTriangle(const HullMesh& mesh, const HullTriangle& triangle, const Vec3& point) {
    bool isOverInside = true;
    double nearest = infinity;
    for (int i = 0; i < 3; ++i) {
        const Vec3d start = mesh.point(triangle.corners[i]);
        const Vec3d edge = mesh.point(triangle.corners[(i + 1) % 3]) - start;
        const Vec3d offset = point.cast<double>() - start;
        isOverInside = isOverInside && edge.cross(offset).dot(triangle.normal) > 0;
        const double fraction = std::clamp(offset.dot(edge) / edge.squaredNorm(), 0.0, 1.0);
        nearest = std::min(nearest, (offset - fraction * edge).norm());
    }
    return isOverInside ? std::abs(mesh.heightAbove(triangle, point)) : nearest;
}

/// Whether a point lies further outside than noise would put it. Beyond a sharp tip or edge it can be near
/// every plane, and yet far from the surface.
bool isCutOff(const HullMesh& mesh, const Vec3& point, double tolerance) {
    bool isOutside = false;
    bool isNear = false;
    for (const HullTriangle& triangle : mesh.triangles) {
        const double height = mesh.heightAbove(triangle, point);
        if (height > tuning::hullRestoreHeightFactor * tolerance) return true;
        if (height <= 0) continue;
        isOutside = true;
        isNear = isNear ||
                 distanceToTriangle(mesh, triangle, point) <= tuning::hullRestoreDistanceFactor * tolerance;
    }
    return isOutside && !isNear;
}

/// Grows each face from a seed, one ear at a time, while it stays flat and convex.
class FaceMerger {
public:
    FaceMerger(const HullMesh& mesh, const OrientedBounds& obb)
        : mesh_(mesh), obb_(obb), taken_(mesh.triangles.size()), links_(mesh.vertices.size()) {
        for (const HullTriangle& triangle : mesh.triangles) {
            for (const std::uint32_t vertex : triangle.corners) ++links_[vertex].edgeCount;
        }
    }

    void addFaceFrom(std::uint32_t seed, Hull& hull) {
        if (taken_[seed]) return;
        grow(seed);
        const auto first = static_cast<std::uint32_t>(hull.corners.size());
        std::uint32_t vertex = mesh_.triangles[seed].corners[0];
        do {
            hull.corners.push_back(vertex);
            vertex = links_[vertex].next;
        } while (vertex != hull.corners[first]);

        Hull::Face face{areaNormal_.normalized().cast<float>(), 0, first,
                        static_cast<std::uint32_t>(hull.corners.size() - first)};
        if (settlePlane(face, hull) > tolerance_ || !isConvex(face, hull)) {
            face.normal = mesh_.triangles[seed].normal.cast<float>();
            settlePlane(face, hull);
        }
        assert(face.count >= 3);
        hull.faces.push_back(face);
    }

private:
    struct Link {
        std::uint32_t seed = UINT32_MAX;  ///< of the last face that took the vertex
        std::uint32_t previous = 0;       ///< around that face
        std::uint32_t next = 0;
        std::uint32_t edgeCount = 0;
    };

    void grow(std::uint32_t seed) {
        const HullTriangle& triangle = mesh_.triangles[seed];
        seed_ = seed;
        tolerance_ = coplanarToleranceOf(triangle, obb_);
        areaNormal_.setZero();
        take(seed);
        for (int i = 0; i < 3; ++i) link(triangle.corners[i], triangle.corners[(i + 1) % 3]);
        while (!pending_.empty()) {
            const auto [index, edge] = pending_.back();
            pending_.pop_back();
            tryEar(mesh_.triangles[index], edge);
        }
    }

    void take(std::uint32_t index) {
        assert(!taken_[index]);
        taken_[index] = true;
        areaNormal_ += mesh_.triangles[index].area * mesh_.triangles[index].normal;
        for (int edge = 0; edge < 3; ++edge) pending_.emplace_back(index, edge);
    }

    void link(std::uint32_t from, std::uint32_t to) {
        links_[from].seed = seed_;
        links_[from].next = to;
        links_[to].previous = from;
    }

    void tryEar(const HullTriangle& triangle, int edge) {
        const std::uint32_t index = triangle.neighbours[edge];
        if (taken_[index]) return;
        const HullTriangle& ear = mesh_.triangles[index];
        const HullTriangle& seed = mesh_.triangles[seed_];
        const std::uint32_t from = triangle.corners[edge];
        const std::uint32_t to = triangle.corners[(edge + 1) % 3];
        const std::uint32_t tip = ear.corners[farCorner(mesh_, triangle, edge)];

        const bool flat = mesh_.heightAbove(seed, mesh_.vertices[tip]) >= -tolerance_ &&
                          ear.normal.dot(seed.normal) > tuning::hullMergeCosine;
        const bool keepsCorners =
            links_[from].edgeCount > 3 && links_[to].edgeCount > 3 && links_[tip].seed != seed_;
        if (!flat || !keepsCorners) return;
        const Vec3 normal = seed.normal.cast<float>();
        if (!turnsLeft(normal, links_[from].previous, from, tip) || !turnsLeft(normal, from, tip, to) ||
            !turnsLeft(normal, tip, to, links_[to].next))
            return;

        take(index);
        link(from, tip);
        link(tip, to);
        --links_[from].edgeCount;
        --links_[to].edgeCount;
    }

    [[nodiscard]] bool turnsLeft(const Vec3& normal, std::uint32_t a, std::uint32_t b,
                                 std::uint32_t c) const {
        const Vec3d turn = (mesh_.point(b) - mesh_.point(a)).cross(mesh_.point(c) - mesh_.point(b));
        return turn.dot(normal.cast<double>()) > 0;
    }

    /// A corner that is nearly straight may turn one way about the seed's normal, and the other about the
    /// mean.
    [[nodiscard]] bool isConvex(const Hull::Face& face, const Hull& hull) const {
        return std::ranges::all_of(hull.cornersOf(face), [&](std::uint32_t vertex) {
            return turnsLeft(face.normal, links_[vertex].previous, vertex, links_[vertex].next);
        });
    }

    /// Lays the face's plane against the hull, and gives the depth of its lowest corner under it.
    double settlePlane(Hull::Face& face, const Hull& hull) const {
        const Vec3d normal = face.normal.cast<double>();
        double lowest = infinity;
        double highest = -infinity;
        for (const std::uint32_t vertex : hull.cornersOf(face)) {
            lowest = std::min(lowest, normal.dot(mesh_.point(vertex)));
            highest = std::max(highest, normal.dot(mesh_.point(vertex)));
        }
        if (face.count > 3) {
            for (const Vec3& vertex : mesh_.vertices)
                highest = std::max(highest, normal.dot(vertex.cast<double>()));
        }
        face.offset = static_cast<float>(highest);
        return highest - lowest;
    }

    const HullMesh& mesh_;
    const OrientedBounds& obb_;
    std::vector<bool> taken_;
    std::vector<Link> links_;
    std::vector<std::pair<std::uint32_t, int>> pending_;  ///< triangle and edge
    std::uint32_t seed_ = 0;
    double tolerance_ = 0;
    Vec3d areaNormal_ = Vec3d::Zero();
};

}  // namespace

HullMesh withoutNoise(HullMesh mesh, const OrientedBounds& obb) {
    struct Dropped {
        Vec3 point;
        double tolerance;
    };
    std::vector<Dropped> dropped;
    std::vector<Vec3> kept;
    for (int round = 0; round < tuning::hullDenoiseIterations; ++round) {
        std::vector<RegionsAtVertex> regions = findRegions(mesh, obb);
        weldSplitCorners(mesh, regions);
        kept.clear();
        for (std::size_t i = 0; i < regions.size(); ++i) {
            if (regions[i].count >= 3) {
                kept.push_back(mesh.vertices[i]);
            } else {
                dropped.push_back({mesh.vertices[i], regions[i].tolerance});
            }
        }
        if (!rebuild(mesh, kept)) break;
    }

    // Where faces meet at a sharp angle, a vertex near both can be far from the hull of the others.
    kept = mesh.vertices;
    for (const Dropped& vertex : dropped) {
        if (isCutOff(mesh, vertex.point, vertex.tolerance)) kept.push_back(vertex.point);
    }
    rebuild(mesh, kept);
    return mesh;
}

Hull mergeFaces(const HullMesh& mesh, const OrientedBounds& obb) {
    Hull hull;
    hull.vertices = mesh.vertices;
    FaceMerger merger(mesh, obb);
    for (const std::uint32_t seed : largestFirst(mesh)) merger.addFaceFrom(seed, hull);
    return hull;
}

}  // namespace nwphx
