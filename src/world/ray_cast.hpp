#pragma once

#include <optional>

#include "world/query_filter.hpp"
#include "world/world.hpp"

namespace nwphx {

struct BodyHit {
    BodyId body;
    Vec3d point;
    Vec3 normal;
    MaterialId material;  ///< the triangle's own, or else the body's
};

/// The nearest hit on the segment, at the bodies' present poses. Without a filter it finds all but triggers,
/// whatever their groups.
std::optional<BodyHit> castRay(World& world, const Vec3d& start, const Vec3d& end,
                               const QueryFilter* filter = nullptr);

}  // namespace nwphx
