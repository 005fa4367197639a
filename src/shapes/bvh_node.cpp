#include "shapes/bvh_node.hpp"

#include <cassert>

#include "shapes/tuning.hpp"

namespace nwphx {

RaySpan spanWithin(const Ray& ray, const Vec3d& low, const Vec3d& high) {
    RaySpan span{0, ray.limit};
    for (int axis = 0; axis < 3; ++axis) {
        const double padding =
            tuning::rayRelativeError * (std::abs(ray.start[axis]) + std::abs(ray.delta[axis]));
        const double toLow = low[axis] - ray.start[axis] - padding;
        const double toHigh = high[axis] - ray.start[axis] + padding;
        if (std::abs(ray.delta[axis]) < std::numeric_limits<double>::min()) {
            if (toLow > 0 || toHigh < 0) return {1, 0};
            continue;
        }
        const double inverse = 1 / ray.delta[axis];
        span.entry = std::max(span.entry, std::min(toLow * inverse, toHigh * inverse));
        span.exit = std::min(span.exit, std::max(toLow * inverse, toHigh * inverse));
    }
    return span;
}

BvhRay::BvhRay(const Ray& ray, const Vec3& halfSizes, const Aabb& bounds) {
    assert(!(halfSizes.minCoeff() < 0));
    const Vec3d half = halfSizes.cast<double>();
    const RaySpan span =
        spanWithin(ray, bounds.min().cast<double>() - half, bounds.max().cast<double>() + half);
    misses_ = !(span.entry <= span.exit);
    entry_ = misses_ ? 0 : span.entry;
    exit_ = misses_ ? 0 : span.exit;
    speed_ = std::max(ray.delta.cwiseAbs().maxCoeff(), tuning::rayMinLength);
    origin_ = (ray.start + entry_ * ray.delta).cast<float>();

    // A ray parallel to a slab gets a tiny slope, which the padding outweighs over its length.
    const float size = origin_.cwiseAbs().maxCoeff() + halfSizes.maxCoeff();
    padding_ = 4 * std::numeric_limits<float>::epsilon() * size +
               static_cast<float>(tuning::rayRelativeError * exit_ * speed_);
    const Vec3 direction = (ray.delta * (1 / speed_)).cast<float>();
    for (int axis = 0; axis < 3; ++axis) {
        const float slope =
            std::abs(direction[axis]) > tuning::rayMinSlope ? direction[axis] : tuning::rayMinSlope;
        constexpr std::array sides{&BvhNode::low, &BvhNode::high};
        nearSide_[axis] = sides[static_cast<int>(slope < 0)];
        farSide_[axis] = sides[static_cast<int>(slope > 0)];
        const float lead = std::copysign(halfSizes[axis] + padding_, slope);
        inverse_[axis] = float4::splat(1 / slope);
        front_[axis] = float4::splat(origin_[axis] + lead);
        back_[axis] = float4::splat(origin_[axis] - lead);
    }
}

}  // namespace nwphx
