#include "shapes/level.hpp"

#include "base/pose.hpp"
#include "shapes/triangle_soup.hpp"

namespace nwphx {
namespace {

constexpr std::uint32_t trianglesInLeaf = 4;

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

/// TriangleRay's test for four triangles at once, in single precision. It lets pass whatever its rounding
/// error leaves in doubt, for the exact test to decide.
class TriangleSieve {
public:
    TriangleSieve(const TriangleRay& exact, const BvhRay& rounded)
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
        const float4::Value least = -4.0F * error * (across + error) - std::numeric_limits<float>::min();
        const auto outside = [&](int i, int j) { return x[i] * y[j] - y[i] * x[j] < least; };
        return float4::bits(~(outside(0, 1) | outside(1, 2) | outside(2, 0)));
    }

private:
    std::array<int, 3> axes_;
    float4::Value padding_;
    std::array<float4::Value, 3> origin_;
    std::array<float4::Value, 2> slopes_;
};

}  // namespace

Level::Level(std::span<const Vec3> corners) {
    const std::vector<SoupTriangle> triangles = connectSoup(corners);
    tree_ = treeOfTriangles(corners, triangles);
    leaves_.resize((triangles.size() + trianglesInLeaf - 1) / trianglesInLeaf);
    bends_.reserve(triangles.size());
    sources_.reserve(triangles.size());
    for (std::size_t slot = 0; slot < leaves_.size() * trianglesInLeaf; ++slot) {
        const SoupTriangle& triangle = triangles[tree_.order()[std::min(slot, triangles.size() - 1)]];
        Leaf& leaf = leaves_[slot / trianglesInLeaf];
        for (int i = 0; i < 3; ++i) {
            const Vec3& corner = corners[triangle.corners[i]];
            for (int axis = 0; axis < 3; ++axis) leaf[i][axis][slot % trianglesInLeaf] = corner[axis];
        }
        if (slot >= triangles.size()) continue;
        bends_.push_back(triangle.bends);
        sources_.push_back(triangle.corners[0] / 3);
    }
}

Aabb Level::bounds() const {
    return leaves_.empty() ? Aabb(Vec3::Zero(), Vec3::Zero()) : tree_.bounds();
}

std::size_t Level::bytesUsed() const {
    return tree_.bytesUsed() + leaves_.capacity() * sizeof(Leaf) + bends_.capacity() * sizeof(EdgeBends) +
           sources_.capacity() * sizeof(std::uint32_t);
}

std::optional<RayHit> Level::castRay(const Ray& ray) const {
    Ray shortened = ray;
    const BvhRay rounded(ray, Vec3::Zero(), bounds());
    TriangleRay exact(shortened);
    const TriangleSieve sieve(exact, rounded);
    tree_.castAtLeaves(shortened, rounded, [&](std::uint32_t leaf) {
        float4::forEachLane(sieve.mayHit(leaves_[leaf]),
                            [&](unsigned lane) { exact.test(cornersOf(leaf, lane)); });
    });
    return exact.hit();
}

void Level::findTriangles(Ray& path, const Vec3& halfSizes, TriangleVisitor& visitor) const {
    const Vec3 motion = (path.delta * path.limit).cast<float>();
    if (motion.squaredNorm() <= halfSizes.squaredNorm()) {
        const Aabb box = placed(swept(Aabb(-halfSizes, halfSizes), motion), path.start);
        const BvhBox wide(box);
        tree_.queryLeaves(box, [&](std::uint32_t leaf) {
            const BvhNode boxes = boxesOfTriangles(leaves_[leaf]);
            visitLanes(leaf, wide.meets(boxes.low, boxes.high), visitor);
        });
        return;
    }
    const BvhRay rounded(path, halfSizes, bounds());
    tree_.castAtLeaves(path, rounded, [&](std::uint32_t leaf) {
        float4::Value entries;
        const BvhNode boxes = boxesOfTriangles(leaves_[leaf]);
        visitLanes(leaf, rounded.meets(boxes, rounded.distanceAt(path.limit), entries), visitor);
    });
}

TriangleCorners Level::cornersOf(std::uint32_t leaf, unsigned lane) const {
    const auto corner = [lane](const FourPoints& points) {
        return Vec3d(points[0][lane], points[1][lane], points[2][lane]);
    };
    return {corner(leaves_[leaf][0]), corner(leaves_[leaf][1]), corner(leaves_[leaf][2])};
}

void Level::visitLanes(std::uint32_t leaf, unsigned lanes, TriangleVisitor& visitor) const {
    float4::forEachLane(lanes, [&](unsigned lane) {
        const std::size_t slot = std::size_t{leaf} * trianglesInLeaf + lane;
        if (slot < bends_.size()) visitor.visit({cornersOf(leaf, lane), bends_[slot]});
    });
}

}  // namespace nwphx
