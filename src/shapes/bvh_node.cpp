#include "shapes/bvh_node.hpp"

namespace nwphx {

RaySpan spanWithin(const Ray& ray, const Vec3d& low, const Vec3d& high) {
    constexpr double rounding = 1e-14;
    RaySpan span{0, ray.limit};
    for (int axis = 0; axis < 3; ++axis) {
        const double slack = rounding * (std::abs(ray.start[axis]) + std::abs(ray.delta[axis]));
        const double toLow = low[axis] - ray.start[axis] - slack;
        const double toHigh = high[axis] - ray.start[axis] + slack;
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
    const Vec3d half = halfSizes.cast<double>();
    const RaySpan span =
        spanWithin(ray, bounds.min().cast<double>() - half, bounds.max().cast<double>() + half);
    misses_ = !(span.entry <= span.exit);
    entry_ = misses_ ? 0 : span.entry;
    exit_ = misses_ ? 0 : span.exit;
    speed_ = std::max(ray.delta.cwiseAbs().maxCoeff(), 1e-300);
    origin_ = (ray.start + entry_ * ray.delta).cast<float>();

    // A ray along a slab is given a slight slope, which the padding outweighs over the ray's length.
    constexpr float leastSlope = 1e-18F;
    const float size = origin_.cwiseAbs().maxCoeff() + halfSizes.maxCoeff();
    padding_ = 4 * std::numeric_limits<float>::epsilon() * size + static_cast<float>(1e-14 * exit_ * speed_);
    const Vec3 direction = (ray.delta * (1 / speed_)).cast<float>();
    for (int axis = 0; axis < 3; ++axis) {
        const float slope = std::abs(direction[axis]) > leastSlope ? direction[axis] : leastSlope;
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
