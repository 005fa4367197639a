#pragma once

#include "collision/query/query_shape.hpp"
#include "shapes/shape.hpp"

namespace nwphx {

/// Whether `shape` at `centre` penetrates `other` by more than its skin. Solids, the floor and terrains are
/// filled; a level is only its triangles, from either side.
bool overlaps(const QueryShape& shape, const Vec3d& centre, const Shape& other, const WorldPose& pose);

}  // namespace nwphx
