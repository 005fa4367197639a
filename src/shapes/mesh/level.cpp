#include "shapes/mesh/level.hpp"

#include <cassert>

#include "base/pose.hpp"
#include "shapes/mesh/triangle_soup.hpp"
#include "shapes/mesh/weld.hpp"

namespace nwphx {
namespace {

constexpr std::uint32_t trianglesInLeaf = 4;  // one to a lane

Bvh treeOfTriangles(std::span<const Vec3> corners, std::span<const SoupTriangle> triangles) {
    std::vector<Aabb> boxes(triangles.size());
    for (std::size_t i = 0; i < triangles.size(); ++i) {
        for (const std::uint32_t corner : triangles[i].corners) boxes[i].extend(corners[corner]);
    }
    return Bvh(boxes, trianglesInLeaf);
}

/// The boxes of four triangles, as those of a node's children.
inline BvhNode boxesOfTriangles(const std::array<FourPoints, 3>& corners) {
    BvhNode node;
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; ++axis) {
        const float4::Value a = float4::load(corners[0][axis]);
        const float4::Value b = float4::load(corners[1][axis]);
        const float4::Value c = float4::load(corners[2][axis]);
        _mm_storeu_ps(node.low[axis].data(), float4::min(a, float4::min(b, c)));
        _mm_storeu_ps(node.high[axis].data(), float4::max(a, float4::max(b, c)));
    }
    return node;
}

/// A conservative SIMD form of TriangleRay's test, for four triangles in single precision. What its rounding
/// error leaves in doubt passes, for the exact test to decide.
class TriangleRayFilter {
public:
    TriangleRayFilter(const TriangleRay& exact, const BvhRay& rounded)
        : axes_(exact.axes()), padding_(float4::splat(rounded.padding())) {
        for (int i = 0; i < 3; ++i) origin_[i] = float4::splat(rounded.origin()[axes_[i]]);
        for (int i = 0; i < 2; ++i) slopes_[i] = float4::splat(static_cast<float>(exact.slopes()[i]));
    }

    [[nodiscard]] unsigned mayHit(const std::array<FourPoints, 3>& corners) const {
        std::array<float4::Value, 3> x;
        std::array<float4::Value, 3> y;
        float4::Value across = float4::splat(0);
        float4::Value along = float4::splat(0);
#pragma GCC unroll 3
        for (int i = 0; i < 3; ++i) {
            const float4::Value z = float4::load(corners[i][axes_[2]]) - origin_[2];
            x[i] = float4::load(corners[i][axes_[0]]) - origin_[0] - slopes_[0] * z;
            y[i] = float4::load(corners[i][axes_[1]]) - origin_[1] - slopes_[1] * z;
            across = float4::max(across, float4::max(float4::abs(x[i]), float4::abs(y[i])));
            along = float4::max(along, float4::abs(z));
        }
        const float4::Value error = padding_ + (across + along) * (4 * std::numeric_limits<float>::epsilon());
        const float4::Value threshold = -4.0F * error * (across + error) - std::numeric_limits<float>::min();
        const auto outside = [&](int i, int j) { return x[i] * y[j] - y[i] * x[j] < threshold; };
        return float4::bits(~(outside(0, 1) | outside(1, 2) | outside(2, 0)));
    }

private:
    std::array<int, 3> axes_;
    float4::Value padding_;
    std::array<float4::Value, 3> origin_;
    std::array<float4::Value, 2> slopes_;
};

}  // namespace

/// The triangles before scaling, in the tree's order.
struct Level::Mesh {
    /// The corners of a leaf's four triangles. The last leaf is filled up with copies.
    using Leaf = std::array<FourPoints, 3>;

    Mesh(std::span<const Vec3> corners, std::span<const SoupTriangle> triangles);

    [[nodiscard]] Aabb bounds() const {
        return leaves.empty() ? Aabb(Vec3::Zero(), Vec3::Zero()) : tree.bounds();
    }
    void findTriangles(Ray& path, const Vec3& halfSizes, TriangleVisitor& visitor) const;
    [[nodiscard]] TriangleCorners cornersOf(std::uint32_t leaf, unsigned lane) const;
    [[nodiscard]] Triangle triangleAt(std::uint32_t slot) const {
        return {cornersOf(slot / trianglesInLeaf, slot % trianglesInLeaf), edgeCosines[slot],
                materials.empty() ? TriangleMaterials() : materials[slot]};
    }
    void visitLanes(std::uint32_t leaf, unsigned lanes, TriangleVisitor& visitor) const;

    Bvh tree;
    std::vector<Leaf> leaves;
    std::vector<EdgeCosines> edgeCosines;
    std::vector<TriangleMaterials> materials;  ///< empty if no triangle has its own
};

Level::Mesh::Mesh(std::span<const Vec3> corners, std::span<const SoupTriangle> triangles)
    : tree(treeOfTriangles(corners, triangles)),
      leaves((triangles.size() + trianglesInLeaf - 1) / trianglesInLeaf) {
    assert(tree.order().size() == triangles.size());
    const bool anyMaterial = std::ranges::any_of(
        triangles, [](const SoupTriangle& triangle) { return triangle.materials.own != bodyMaterial; });
    edgeCosines.reserve(triangles.size());
    if (anyMaterial) materials.reserve(triangles.size());
    for (std::size_t slot = 0; slot < leaves.size() * trianglesInLeaf; ++slot) {
        const SoupTriangle& triangle = triangles[tree.order()[std::min(slot, triangles.size() - 1)]];
        Leaf& leaf = leaves[slot / trianglesInLeaf];
        for (int i = 0; i < 3; ++i) {
            const Vec3& corner = corners[triangle.corners[i]];
            for (int axis = 0; axis < 3; ++axis) leaf[i][axis][slot % trianglesInLeaf] = corner[axis];
        }
        if (slot >= triangles.size()) continue;
        edgeCosines.push_back(triangle.edgeCosines);
        if (anyMaterial) materials.push_back(triangle.materials);
    }
}

void Level::Mesh::findTriangles(Ray& path, const Vec3& halfSizes, TriangleVisitor& visitor) const {
    if (const std::optional<Aabb> box = boxOfShortCast(path, halfSizes)) {
        const BvhBox wide(*box);
        tree.queryLeaves(*box, [&](std::uint32_t leaf) {
            const BvhNode boxes = boxesOfTriangles(leaves[leaf]);
            visitLanes(leaf, wide.overlaps(boxes.low, boxes.high), visitor);
            return path.limit >= 0;
        });
        return;
    }
    const BvhRay rounded(path, halfSizes, bounds());
    tree.castAtLeaves(path, rounded, [&](std::uint32_t leaf) {
        float4::Value entries;
        const BvhNode boxes = boxesOfTriangles(leaves[leaf]);
        visitLanes(leaf, rounded.hits(boxes, rounded.distanceAt(path.limit), entries), visitor);
    });
}

TriangleCorners Level::Mesh::cornersOf(std::uint32_t leaf, unsigned lane) const {
    assert(leaf < leaves.size() && lane < trianglesInLeaf);
    const auto corner = [lane](const FourPoints& points) {
        return Vec3d(points[0][lane], points[1][lane], points[2][lane]);
    };
    return {corner(leaves[leaf][0]), corner(leaves[leaf][1]), corner(leaves[leaf][2])};
}

void Level::Mesh::visitLanes(std::uint32_t leaf, unsigned lanes, TriangleVisitor& visitor) const {
    float4::forEachLane(lanes, [&](unsigned lane) {
        const std::uint32_t slot = leaf * trianglesInLeaf + lane;
        if (slot < edgeCosines.size()) visitor.visit(triangleAt(slot));
    });
}

Level::Level(std::span<const Vec3> corners, std::span<const MaterialId> materials) {
    std::vector<SoupTriangle> triangles = connectSoup(corners, materials);
    const std::optional<std::vector<Vec3>> welded = weldCracks(corners, triangles);
    if (welded) triangles = connectSoup(*welded, materials);
    mesh_ = std::make_shared<const Mesh>(welded ? *welded : corners, triangles);
}

Level Level::ofConnected(std::span<const Vec3> corners, std::span<const SoupTriangle> triangles) {
    Level level;
    level.mesh_ = std::make_shared<const Mesh>(corners, triangles);
    return level;
}

void Level::copyAsBuilt(const TriangleLists& lists) const {
    const std::span<const std::uint32_t> order = mesh_->tree.order();
    assert(lists.corners.size() == 9 * order.size());
    assert(hasMaterials() || (lists.materials.empty() && lists.edgeMaterials.empty()));
    for (std::size_t slot = 0; slot < order.size(); ++slot) {
        const std::size_t index = order[slot];
        const Mesh::Leaf& leaf = mesh_->leaves[slot / trianglesInLeaf];
        for (std::size_t i = 0; i < 3; ++i) {
            for (std::size_t axis = 0; axis < 3; ++axis)
                lists.corners[9 * index + 3 * i + axis] = leaf[i][axis][slot % trianglesInLeaf];
            if (!lists.edgeCosines.empty())
                lists.edgeCosines[3 * index + i] = std::clamp(mesh_->edgeCosines[slot][i], -1.0F, 1.0F);
            if (!lists.edgeMaterials.empty())
                lists.edgeMaterials[3 * index + i] = mesh_->materials[slot].beyond[i];
        }
        if (!lists.materials.empty()) lists.materials[index] = mesh_->materials[slot].own;
    }
}

Level Level::scaled(double factor) const {
    Level copy = *this;
    copy.scale_ = scale_.times(factor, mesh_->bounds());
    return copy;
}

Aabb Level::bounds() const {
    return scale_.apply(mesh_->bounds());
}

std::size_t Level::triangleCount() const {
    return mesh_->edgeCosines.size();
}

bool Level::hasMaterials() const {
    return !mesh_->materials.empty();
}

std::size_t Level::bytesUsed() const {
    return mesh_->tree.bytesUsed() + mesh_->leaves.capacity() * sizeof(Mesh::Leaf) +
           mesh_->edgeCosines.capacity() * sizeof(EdgeCosines) +
           mesh_->materials.capacity() * sizeof(TriangleMaterials);
}

std::optional<RayHit> Level::castRay(const Ray& ray) const {
    const Mesh& mesh = *mesh_;
    Ray shortened = scale_.unapply(ray);
    const BvhRay rounded(shortened, Vec3::Zero(), mesh.bounds());
    TriangleRay exact(shortened);
    const TriangleRayFilter filter(exact, rounded);
    std::size_t slot = 0;
    mesh.tree.castAtLeaves(shortened, rounded, [&](std::uint32_t leaf) {
        float4::forEachLane(filter.mayHit(mesh.leaves[leaf]), [&](unsigned lane) {
            if (exact.test(mesh.cornersOf(leaf, lane))) slot = std::size_t{leaf} * trianglesInLeaf + lane;
        });
    });
    std::optional<RayHit> hit = exact.hit();
    if (hit && !mesh.materials.empty())
        hit->material = mesh.materials[std::min(slot, mesh.materials.size() - 1)].own;
    return hit;
}

void Level::findTriangles(Ray& path, const Vec3& halfSizes, TriangleVisitor& visitor) const {
    scale_.find(path, halfSizes, visitor, [this](auto&&... unscaled) { mesh_->findTriangles(unscaled...); });
}

}  // namespace nwphx
