// Any bytes stand for a cloud, whose hull must be convex and hold it. The kept cases depend on this reading.
#pragma once

#include "fuzz/choices.hpp"
#include "support/clouds.hpp"
#include "support/hull_checker.hpp"

namespace nwphx::test {

/// Any coordinates that the commands let through.
inline Cloud rawCloud(Choices& choices) {
    Cloud cloud;
    do {
        for (float& coordinate : cloud.emplace_back()) {
            const float number = choices.anyFloat();
            coordinate = std::isnormal(number) && std::abs(number) <= 1e18F ? number : 0;
        }
    } while (!choices.areSpent());
    return cloud;
}

/// Points of a lattice, so that many share lines and planes, which are then squashed, shaken, turned and
/// moved.
inline Cloud latticeCloud(Choices& choices) {
    const auto powerOfTen = [&](float low, float high) { return std::pow(10.0, choices.between(low, high)); };
    Dice dice(choices.below(256));
    const std::size_t side = 2U << choices.below(8);
    Vec3d stretch;
    for (double& factor : stretch) factor = choices.oneIn(2) ? powerOfTen(-8, 0) : 1;
    const double noise = choices.oneIn(2) ? powerOfTen(-8, -1) : 0;
    const Eigen::Quaterniond rotation = choices.oneIn(2) ? dice.rotation() : Eigen::Quaterniond::Identity();
    const Vec3d offset = (choices.oneIn(2) ? powerOfTen(0, 8) : 0) * dice.direction();
    const double scale = powerOfTen(-8, 8);

    Cloud cloud;
    do {
        Vec3d point;
        for (double& coordinate : point) coordinate = choices.below(side) / static_cast<double>(side);
        point = rotation * (point.cwiseProduct(stretch) + noise * dice.inCube());
        cloud.emplace_back((scale * (offset + point)).cast<float>());
    } while (!choices.areSpent());
    return cloud;
}

inline Cloud cloudFrom(std::string_view bytes) {
    Choices choices(bytes);
    const int kind = choices.below(3);
    if (kind == 0) return rawCloud(choices);
    return kind == 1 ? latticeCloud(choices) : awkwardCloud(choices.anyBits());
}

/// What is wrong, or nothing.
inline std::string hullFault(std::string_view bytes) {
    const Cloud cloud = cloudFrom(bytes);
    return HullChecker(buildHull(cloud), cloud).fault();
}

}  // namespace nwphx::test
