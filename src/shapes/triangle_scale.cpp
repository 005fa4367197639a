#include "shapes/triangle_scale.hpp"

namespace nwphx {

TriangleScale TriangleScale::times(float factor, const Aabb& own) const {
    constexpr double least = 1e-9;
    constexpr double largestCoordinate = 1e18;
    const double reach = std::max(own.max().cwiseMax(-own.min()).maxCoeff(), 1.0F);
    return TriangleScale(std::clamp(factor_ * factor, least, std::max(largestCoordinate / reach, 1.0)));
}

Aabb TriangleScale::shown(const Aabb& own) const {
    if (factor_ == 1) return own;
    constexpr double rounding = std::numeric_limits<float>::epsilon();
    const Vec3d low = own.min().cast<double>() * factor_;
    const Vec3d high = own.max().cast<double>() * factor_;
    return {(low - rounding * low.cwiseAbs()).cast<float>(),
            (high + rounding * high.cwiseAbs()).cast<float>()};
}

}  // namespace nwphx
