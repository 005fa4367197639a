// Exact predicates for the hull builder, on a grid of integers.
#pragma once

#include <cstdint>

#include "base/math.hpp"

namespace nwphx {

using GridPoint = Eigen::Vector3i;

/// At most 2^29 cells across. A cell's width is a power of two, so a float snaps to a float, and most often
/// to itself.
class HullGrid {
public:
    explicit HullGrid(const Aabb& bounds) {
        int exponent = 0;
        std::frexp(bounds.cast<double>().sizes().maxCoeff(), &exponent);
        cellsPerUnit_ = std::ldexp(1.0, 29 - exponent);
        for (int axis = 0; axis < 3; ++axis) origin_[axis] = std::floor(bounds.min()[axis] * cellsPerUnit_);
    }

    [[nodiscard]] GridPoint snap(const Vec3& point) const {
        return (point.cast<double>() * cellsPerUnit_ - origin_ + Vec3d::Constant(0.5)).cast<int>();
    }

    [[nodiscard]] Vec3 position(const Vec3d& cells) const {
        return ((cells + origin_) / cellsPerUnit_).cast<float>();
    }

    [[nodiscard]] double cellArea() const { return 1 / square(cellsPerUnit_); }

private:
    double cellsPerUnit_;
    Vec3d origin_;
};

/// The plane through three grid points.
class GridPlane {
public:
    GridPlane() = default;
    GridPlane(const GridPoint& a, const GridPoint& b, const GridPoint& c)
        : origin_(a),
          exactNormal_((b - a).cast<std::int64_t>().cross((c - a).cast<std::int64_t>())),
          normal_(exactNormal_.cast<double>()) {}

    /// (b - a) x (c - a)
    [[nodiscard]] const Vec3d& normal() const { return normal_; }

    /// `normal . (point - a)`, whose sign is exact. The terms are up to 2^89, so their sum in double errs by
    /// less than 2^40. Where that leaves doubt, the true sum is small, and arithmetic modulo 2^64 finds it.
    [[nodiscard]] double heightOf(const GridPoint& point) const {
        const GridPoint offset = point - origin_;
        const double estimate = normal_.dot(offset.cast<double>());
        if (std::abs(estimate) > 0x1p44) return estimate;
        const std::uint64_t sum = exactNormal_.cast<std::uint64_t>().dot(offset.cast<std::uint64_t>());
        return static_cast<double>(static_cast<std::int64_t>(sum));
    }

private:
    GridPoint origin_ = GridPoint::Zero();
    Eigen::Vector3<std::int64_t> exactNormal_ = Eigen::Vector3<std::int64_t>::Zero();
    Vec3d normal_ = Vec3d::Zero();
};

}  // namespace nwphx
