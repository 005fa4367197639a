#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/pose.hpp"

#include "base/prefetch.hpp"
#include "shapes/bvh_node.hpp"

namespace nwphx {

/// The box around a cast that is shorter than its own box is wide, which is quicker to query than to follow.
inline std::optional<Aabb> boxOfShortCast(const Ray& ray, const Vec3& halfSizes) {
    const Vec3 motion = (ray.delta * ray.limit).cast<float>();
    if (!(motion.squaredNorm() <= halfSizes.squaredNorm())) return std::nullopt;
    return placed(swept(Aabb(-halfSizes, halfSizes), motion), ray.start);
}

/// A static bounding volume hierarchy with four children to a node (BVH4). An item is the index of a box as
/// it was given.
class Bvh {
public:
    Bvh() = default;

    /// Every leaf but the last holds exactly `leafSize` items. The boxes are finite; there may be none.
    explicit Bvh(std::span<const Aabb> boxes, std::uint32_t leafSize = 1);

    /// Empty where there are no items.
    [[nodiscard]] const Aabb& bounds() const { return bounds_; }

    /// The items, leaf by leaf: leaf n begins at `n * leafSize`.
    [[nodiscard]] std::span<const std::uint32_t> order() const { return order_; }

    [[nodiscard]] std::size_t bytesUsed() const {
        return nodes_.capacity() * sizeof(BvhNode) + order_.capacity() * sizeof(std::uint32_t);
    }

    /// Calls `visit(item)` for each item of each leaf whose box overlaps `box`.
    template <class Visit>
    void query(const Aabb& box, Visit&& visit) const {
        queryLeaves(box, [&](std::uint32_t leaf) {
            visitItems(leaf, visit);
            return true;
        });
    }

    /// Whether any leaf's box overlaps `box`.
    [[nodiscard]] bool overlaps(const Aabb& box) const {
        bool any = false;
        queryLeaves(box, [&](std::uint32_t /*leaf*/) {
            any = true;
            return false;
        });
        return any;
    }

    /// Calls `visit(item)` for each item of each leaf whose box the ray hits, near ones first. The visitor
    /// may shorten `ray.limit`.
    template <class Visit>
    void castRay(Ray& ray, Visit&& visit) const {
        castAtLeaves(ray, BvhRay(ray, Vec3::Zero(), bounds_),
                     [&](std::uint32_t leaf) { visitItems(leaf, visit); });
    }

    /// The same for a box whose centre moves along the ray.
    template <class Visit>
    void castBox(Ray& ray, const Vec3& halfSizes, Visit&& visit) const {
        if (const std::optional<Aabb> box = boxOfShortCast(ray, halfSizes)) return query(*box, visit);
        castAtLeaves(ray, BvhRay(ray, halfSizes, bounds_),
                     [&](std::uint32_t leaf) { visitItems(leaf, visit); });
    }

    /// `query` for those who keep their items in the tree's order: calls `visit(leaf)` until it returns
    /// false.
    template <class Visit>
    void queryLeaves(const Aabb& box, Visit&& visit) const;

    /// `castBox` likewise. `prepared` was made from `ray` and this tree's bounds.
    template <class Visit>
    void castAtLeaves(Ray& ray, const BvhRay& prepared, Visit&& visit) const;

    /// No input makes the tree deeper than this.
    static constexpr std::size_t maxDepth = 40;

private:
    static constexpr std::size_t stackSize = 3 * maxDepth + 4;

    template <class Visit>
    void visitItems(std::uint32_t leaf, Visit& visit) const {
        const std::size_t first = std::size_t{leaf} * leafSize_;
        assert(first < order_.size());
        const std::size_t end = std::min<std::size_t>(first + leafSize_, order_.size());
        for (std::size_t i = first; i < end; ++i) visit(order_[i]);
    }

    std::vector<BvhNode> nodes_;
    std::vector<std::uint32_t> order_;
    Aabb bounds_;
    std::uint32_t leafSize_ = 1;
};

template <class Visit>
void Bvh::queryLeaves(const Aabb& box, Visit&& visit) const {
    if (nodes_.empty()) return;
    const BvhBox wide(box);
    std::array<std::uint32_t, stackSize> stack;
    stack[0] = 0;
    for (std::size_t size = 1; size > 0;) {
        const std::uint32_t child = stack[--size];
        if (child >= BvhNode::firstLeaf) {
            if (!visit(child - BvhNode::firstLeaf)) return;
            continue;
        }
        assert(child < nodes_.size() && size + 4 <= stackSize);
        const BvhNode& node = nodes_[child];
        float4::forEachLane(wide.overlaps(node.low, node.high),
                            [&](unsigned lane) { stack[size++] = node.children[lane]; });
    }
}

template <class Visit>
void Bvh::castAtLeaves(Ray& ray, const BvhRay& prepared, Visit&& visit) const {
    if (nodes_.empty() || prepared.misses()) return;
    struct Pending {
        std::uint32_t child;
        float entry;
    };
    std::array<Pending, stackSize> stack;
    std::size_t size = 0;
    float maxDistance = prepared.distanceAt(ray.limit);
    for (std::uint32_t child = 0;;) {
        if (child >= BvhNode::firstLeaf) {
            visit(child - BvhNode::firstLeaf);
            maxDistance = prepared.distanceAt(ray.limit);
        } else {
            assert(child < nodes_.size() && size + 4 <= stackSize);
            const BvhNode& node = nodes_[child];
            float4::Value entries;
            const unsigned lanes = prepared.hits(node, maxDistance, entries);
            if (lanes != 0 && (lanes & (lanes - 1)) == 0) {
                child = node.children[std::countr_zero(lanes)];
                continue;
            }
            const std::size_t first = size;
            float4::forEachLane(lanes, [&](unsigned lane) {
                if (node.children[lane] < BvhNode::firstLeaf) prefetch(&nodes_[node.children[lane]]);
                std::size_t at = size++;
                for (; at > first && stack[at - 1].entry < entries[lane]; --at) stack[at] = stack[at - 1];
                stack[at] = {node.children[lane], entries[lane]};
            });
        }
        while (size > 0 && stack[size - 1].entry > maxDistance) --size;
        if (size == 0) return;
        child = stack[--size].child;
    }
}

}  // namespace nwphx
