// Sweeps and overlaps, against the bodies at their present poses.
#pragma once

#include <optional>
#include <vector>

#include "collision/query/query_shape.hpp"
#include "world/queries/query_filter.hpp"
#include "world/state/world.hpp"

namespace nwphx {

struct SweepHit {
    BodyId body;
    double distance;
    Vec3d stop;  ///< of the shape's centre
    Vec3d point;
    Vec3 normal;          ///< toward the shape
    MaterialId material;  ///< the triangle's own, or else the body's
};

/// The first body in the way. One that the shape starts in or on counts only if it moves further into it.
std::optional<SweepHit> sweepShape(const World& world, const QueryShape& shape, const Vec3d& start,
                                   const Vec3d& end, const QueryFilter& filter);

/// Replaces `found` with the bodies that the shape reaches into, in no particular order.
void findOverlaps(const World& world, const QueryShape& shape, const Vec3d& centre, const QueryFilter& filter,
                  std::vector<BodyId>& found);

}  // namespace nwphx
