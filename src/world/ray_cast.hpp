#pragma once

#include <optional>

#include "world/world.hpp"

namespace nwphx {

struct BodyHit {
    BodyId body;
    Vec3d point;
    Vec3 normal;
};

/// The nearest hit on the segment, at the bodies' present poses.
std::optional<BodyHit> castRay(World& world, const Vec3d& start, const Vec3d& end);

}  // namespace nwphx
