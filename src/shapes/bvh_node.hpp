// A node of the BVH, and the tests of a box and of a ray against its four children at once.
#pragma once

#include <array>
#include <cstdint>

#include "base/math.hpp"
#include "shapes/four_points.hpp"
#include "shapes/ray.hpp"

namespace nwphx {

/// An unused child has an inside-out box, which nothing overlaps.
struct BvhNode {
    /// A child below this is a node's index; the others are this plus a leaf's number.
    static constexpr std::uint32_t firstLeaf = 0x80000000;

    FourPoints low;
    FourPoints high;
    std::array<std::uint32_t, 4> children;
};

class BvhBox {
public:
    /// The box is kept finite, so that it cannot overlap an unused child.
    explicit BvhBox(const Aabb& box) {
        constexpr float largest = std::numeric_limits<float>::max();
        for (int axis = 0; axis < 3; ++axis) {
            low_[axis] = float4::splat(std::max(box.min()[axis], -largest));
            high_[axis] = float4::splat(std::min(box.max()[axis], largest));
        }
    }

    /// A lane for each of four spans along `axis` that the box overlaps.
    [[nodiscard]] float4::Mask overlapsAlong(int axis, float4::Value low, float4::Value high) const {
        return (low <= high_[axis]) & (high >= low_[axis]);
    }

    /// A bit for each of four boxes that this one overlaps.
    [[nodiscard]] unsigned overlaps(const FourPoints& low, const FourPoints& high) const {
        const auto along = [&](int axis) {
            return overlapsAlong(axis, float4::load(low[axis]), float4::load(high[axis]));
        };
        return float4::bits(along(0) & along(1) & along(2));
    }

private:
    std::array<float4::Value, 3> low_;
    std::array<float4::Value, 3> high_;
};

/// A ray, or a box that moves along one, in single precision. It starts where it enters the tree's bounds and
/// is fattened by its rounding error, so it hits every box that the exact ray does. Distances are measured
/// along the axis on which it runs fastest.
class BvhRay {
public:
    BvhRay(const Ray& ray, const Vec3& halfSizes, const Aabb& bounds);

    [[nodiscard]] bool misses() const { return misses_; }
    [[nodiscard]] const Vec3& origin() const { return origin_; }

    /// How far rounding may have moved the origin.
    [[nodiscard]] float padding() const { return padding_; }

    [[nodiscard]] float distanceAt(double fraction) const {
        return static_cast<float>((std::min(fraction, exit_) - entry_) * speed_) + padding_;
    }

    /// A bit for each child that is hit within `maxDistance`, and the distances at which they are entered.
    unsigned hits(const BvhNode& node, float maxDistance, float4::Value& entries) const {
        float4::Value enter = float4::splat(0);
        float4::Value leave = float4::splat(maxDistance);
#pragma GCC unroll 3
        for (int axis = 0; axis < 3; ++axis) {
            enter = float4::max(
                enter, (float4::load((node.*nearSide_[axis])[axis]) - front_[axis]) * inverse_[axis]);
            leave = float4::min(leave,
                                (float4::load((node.*farSide_[axis])[axis]) - back_[axis]) * inverse_[axis]);
        }
        entries = enter * (1 - 8 * std::numeric_limits<float>::epsilon());
        return float4::bits(entries <= leave);
    }

private:
    std::array<float4::Value, 3> front_;  ///< the corner of the moving box that leads
    std::array<float4::Value, 3> back_;
    std::array<float4::Value, 3> inverse_;
    std::array<FourPoints BvhNode::*, 3> nearSide_;
    std::array<FourPoints BvhNode::*, 3> farSide_;
    Vec3 origin_;
    float padding_;
    double entry_;  ///< the fractions between which the ray is within the bounds
    double exit_;
    double speed_;  ///< distance for each unit of fraction
    bool misses_;
};

/// The fractions between which a ray lies within a box; `entry > exit` where it never does.
struct RaySpan {
    double entry;
    double exit;
};

/// The slab test. Errs on the long side, by the rounding error.
RaySpan spanWithin(const Ray& ray, const Vec3d& low, const Vec3d& high);

}  // namespace nwphx
