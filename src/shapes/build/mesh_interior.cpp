#include "shapes/build/mesh_interior.hpp"

namespace nwphx {
namespace {

std::vector<Aabb> boundsOfMeshTriangles(const ClosedMesh& mesh) {
    std::vector<Aabb> boxes;
    boxes.reserve(mesh.triangles.size());
    for (const auto& [a, b, c] : mesh.triangles)
        boxes.push_back(Aabb(mesh.vertices[a]).extend(mesh.vertices[b]).extend(mesh.vertices[c]));
    return boxes;
}

bool passesNearOrigin(const std::array<Vec3d, 3>& corners, double distance) {
    const Vec3d normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalized();
    if (std::abs(normal.dot(corners[0])) > distance) return false;
    bool overFace = true;
    for (std::size_t from = 2, to = 0; to < 3; from = to++) {
        const Vec3d edge = corners[to] - corners[from];
        const double fraction = std::clamp(-corners[from].dot(edge) / edge.squaredNorm(), 0.0, 1.0);
        if ((corners[from] + fraction * edge).squaredNorm() <= square(distance)) return true;
        overFace = overFace && normal.dot(corners[from].cross(edge)) > 0;
    }
    return overFace;
}

}  // namespace

MeshInterior::MeshInterior(const ClosedMesh& mesh) : mesh_(&mesh), tree_(boundsOfMeshTriangles(mesh), 4) {}

// The winding number, as exits less entries along a ray. The direction is arbitrary and skew, so that it hits
// no edge.
bool MeshInterior::contains(const Vec3d& point, std::size_t& tests) const {
    const Eigen::AlignedBox3d bounds = tree_.bounds().cast<double>();
    if (!bounds.contains(point)) return false;
    const Vec3d direction(0.1372549173, 0.9713846291, 0.0831794657);
    Ray ray{point, 2 * bounds.sizes().maxCoeff() * direction};
    int winding = 0;
    tree_.castRay(ray, [&](std::uint32_t triangle) {
        const auto [a, b, c] = cornersFrom(point, triangle);
        const Eigen::Array4d sides(direction.dot(a.cross(b)), direction.dot(b.cross(c)),
                                   direction.dot(c.cross(a)), a.dot(b.cross(c)));
        if (sides.minCoeff() > 0) ++winding;
        if (sides.maxCoeff() < 0) --winding;
        ++tests;
    });
    return winding != 0;
}

bool MeshInterior::isNearSurface(const Vec3d& point, double distance, std::size_t& tests) const {
    bool found = false;
    tree_.query(grown(Aabb(point.cast<float>()), static_cast<float>(distance)), [&](std::uint32_t triangle) {
        found = found || passesNearOrigin(cornersFrom(point, triangle), distance);
        ++tests;
    });
    return found;
}

std::array<Vec3d, 3> MeshInterior::cornersFrom(const Vec3d& origin, std::uint32_t triangle) const {
    const auto corner = [&](std::size_t which) -> Vec3d {
        return mesh_->vertices[mesh_->triangles[triangle][which]].cast<double>() - origin;
    };
    return {corner(0), corner(1), corner(2)};
}

}  // namespace nwphx
