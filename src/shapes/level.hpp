#pragma once

#include <span>
#include <vector>

#include "base/math.hpp"
#include "shapes/bvh.hpp"
#include "shapes/ray.hpp"
#include "shapes/triangle.hpp"

namespace nwphx {

/// A static soup of one-sided triangles, facing along (b - a) x (c - a).
class Level {
public:
    /// Three finite corners for each triangle. Repeated and zero-area triangles are dropped; none may be
    /// left.
    explicit Level(std::span<const Vec3> corners);

    /// A point at the origin where there are no triangles.
    [[nodiscard]] Aabb bounds() const;
    [[nodiscard]] std::size_t triangleCount() const { return sources_.size(); }
    /// Whether any triangle has a material of its own.
    [[nodiscard]] bool hasMaterials() const { return false; }
    [[nodiscard]] std::size_t bytesUsed() const;

    [[nodiscard]] std::optional<RayHit> castRay(const Ray& ray) const;

    /// Visits each triangle whose bounds a box meets while its centre moves along `path`, which may have no
    /// length. The visitor may shorten `path.limit`.
    void findTriangles(Ray& path, const Vec3& halfSizes, TriangleVisitor& visitor) const;

private:
    /// The corners of a leaf's four triangles. The last leaf is filled up with copies.
    using Leaf = std::array<FourPoints, 3>;

    [[nodiscard]] TriangleCorners cornersOf(std::uint32_t leaf, unsigned lane) const;
    void visitLanes(std::uint32_t leaf, unsigned lanes, TriangleVisitor& visitor) const;

    Bvh tree_;
    std::vector<Leaf> leaves_;
    std::vector<EdgeBends> bends_;        ///< in the tree's order
    std::vector<std::uint32_t> sources_;  ///< likewise: each triangle's place in the input
};

}  // namespace nwphx
