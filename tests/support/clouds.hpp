// Clouds of points such as modellers export, and worse.
#pragma once

#include <vector>

#include "support/dice.hpp"

namespace nwphx::test {

using Cloud = std::vector<Vec3>;

enum class CloudKind { Ball, Sphere, BoxSurface, Lattice, Prism, Pyramid, Clusters, TwoArcs, Count };

inline Vec3d onUnitCircle(double turns) {
    return {std::cos(2 * std::numbers::pi * turns), 0, std::sin(2 * std::numbers::pi * turns)};
}

inline Vec3d cloudPoint(CloudKind kind, Dice& dice) {
    const Vec3d point = dice.inCube();
    switch (kind) {
        case CloudKind::Ball:
            return dice.direction() * point.x();
        case CloudKind::Sphere:
            return dice.direction();
        case CloudKind::BoxSurface:
            return (2 * point).cwiseMin(1).cwiseMax(-1);
        case CloudKind::Lattice:
            return (2.49 * point).array().round() / 2;
        case CloudKind::Prism:
            return onUnitCircle(dice.below(24) / 24.0) + Vec3d(0, std::round(point.y()), 0);
        case CloudKind::Pyramid:
            return point.y() > 0.8 ? Vec3d::UnitY() : onUnitCircle(point.x());
        case CloudKind::Clusters:
            return point.cwiseSign();
        default:
            return point.y() > 0 ? Vec3d(point.x(), 2 - square(point.x()), 0)
                                 : Vec3d(0, square(point.z()), point.z());
    }
}

/// A cloud of any kind, squashed, noisy, turned, scaled and moved, or not.
inline Cloud awkwardCloud(std::uint32_t seed) {
    Dice dice(seed);
    const auto powerOfTen = [&](double low, double high) { return std::pow(10.0, dice.between(low, high)); };
    const auto kind = static_cast<CloudKind>(dice.below(static_cast<std::size_t>(CloudKind::Count)));
    Vec3d stretch = Vec3d::Ones();
    for (double& factor : stretch)
        factor = dice.below(3) > 0 ? 1 : dice.below(4) == 0 ? 0 : powerOfTen(-7, 0);
    const double noise = dice.below(3) == 0 ? 0 : powerOfTen(-8, -2);
    const Eigen::Quaterniond rotation = dice.below(2) == 0 ? Eigen::Quaterniond::Identity() : dice.rotation();
    const double scale = dice.below(4) == 0 ? powerOfTen(-12, 10) : powerOfTen(-2, 2);
    const double distance = dice.below(3) == 0 ? powerOfTen(0, 8) : 0;
    const Vec3d offset = distance * dice.direction();

    Cloud cloud(static_cast<std::size_t>(powerOfTen(0, 2.7)));
    for (Vec3& point : cloud) {
        const Vec3d exact = cloudPoint(kind, dice).cwiseProduct(stretch);
        point = (scale * (offset + rotation * (exact + noise * dice.inCube()))).cast<float>();
    }
    return cloud;
}

inline Cloud cloudOf(CloudKind kind, std::size_t count, Dice& dice) {
    Cloud cloud(count);
    for (Vec3& point : cloud) point = cloudPoint(kind, dice).cast<float>();
    return cloud;
}

}  // namespace nwphx::test
