#pragma once

#include <cstdint>
#include <random>

#include "base/math.hpp"

namespace nwphx::test {

/// Seeded random geometry that is the same with every compiler, as the standard distributions are not.
class Dice {
public:
    explicit Dice(std::uint32_t seed) : engine_(seed) {}

    std::uint32_t below(std::size_t count) { return static_cast<std::uint32_t>(engine_() % count); }
    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(engine_()) * 0x1p-32;
    }

    /// In the cube from -1 to 1.
    Vec3d inCube() { return Vec3d{between(-1, 1), between(-1, 1), between(-1, 1)}; }

    Vec3d direction() {
        Vec3d point = inCube();
        while (point.squaredNorm() > 1) point = inCube();
        return point.normalized();
    }

    Eigen::Quaterniond rotation() {
        const Vec3d axis = inCube();
        return Eigen::Quaterniond(between(-1, 1), axis.x(), axis.y(), axis.z()).normalized();
    }

private:
    std::mt19937 engine_;
};

}  // namespace nwphx::test
