#pragma once

#include <span>

#include "base/math.hpp"

namespace nwphx {

/// A collision plane of a character. It allows the moves for which `normal . move >= -gap`. The gap is not
/// negative, so standing still is allowed.
struct CollisionPlane {
    Vec3 normal;
    float gap;
};

/// The plane solver: the allowed move that is closest to `wanted`, where a difference along Y counts
/// `weightOfY` times.
Vec3 solvePlanes(const Vec3& wanted, std::span<const CollisionPlane> planes, double weightOfY = 1);

}  // namespace nwphx
