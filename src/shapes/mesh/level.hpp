#pragma once

#include <memory>
#include <span>

#include "base/math.hpp"
#include "shapes/bvh.hpp"
#include "shapes/mesh/triangle_scale.hpp"
#include "shapes/ray.hpp"

namespace nwphx {

struct SoupTriangle;

/// Room for a level's triangles. A list that is empty is left out.
struct TriangleLists {
    std::span<float> corners;  ///< nine coordinates for each triangle
    std::span<float> edgeCosines;
    std::span<MaterialId> materials;
    std::span<MaterialId> edgeMaterials;
};

/// A static triangle mesh. Its triangles are one-sided, and face along (b - a) x (c - a). Copies share the
/// triangles.
class Level {
public:
    /// Three finite corners for each triangle, and one material for each or none at all. Hairline cracks
    /// are welded. Repeated and zero-area triangles are dropped; none may be left.
    explicit Level(std::span<const Vec3> corners, std::span<const MaterialId> materials = {});

    /// From triangles that are welded and connected already. The same list gives the same tree.
    static Level ofConnected(std::span<const Vec3> corners, std::span<const SoupTriangle> triangles);
    /// Copies that list, before any scaling.
    void copyAsBuilt(const TriangleLists& lists) const;
    /// The same for all copies.
    [[nodiscard]] const void* identity() const { return mesh_.get(); }

    /// A copy that is a positive `factor` times as large about the origin, within TriangleScale's limits.
    [[nodiscard]] Level scaled(double factor) const;
    [[nodiscard]] double scale() const { return scale_.factor(); }

    /// A point at the origin where there are no triangles.
    [[nodiscard]] Aabb bounds() const;
    [[nodiscard]] std::size_t triangleCount() const;
    /// Whether any triangle has a material of its own.
    [[nodiscard]] bool hasMaterials() const;
    [[nodiscard]] std::size_t bytesUsed() const;

    [[nodiscard]] std::optional<RayHit> castRay(const Ray& ray) const;

    /// Visits each triangle whose bounds a box overlaps while its centre moves along `path`, which may have
    /// no length. The visitor may shorten `path.limit`, or make it negative to end the search soon.
    void findTriangles(Ray& path, const Vec3& halfSizes, TriangleVisitor& visitor) const;

private:
    struct Mesh;
    Level() = default;

    std::shared_ptr<const Mesh> mesh_;
    TriangleScale scale_;
};

}  // namespace nwphx
