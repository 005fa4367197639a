// Distance queries between the shape of a query and one sub-shape. Axes are between the two surfaces, with
// the shape as A.
#pragma once

#include <optional>

#include "collision/query/query_midphase.hpp"

namespace nwphx {

/// Whether the sub-shape penetrates the shape's skin at the start.
bool overlapsAtStart(const QueryShape& shape, const QuerySubShape& subShape);

/// The axis of maximum separation or minimum penetration at the start; none if they are more than `margin`
/// apart.
std::optional<ContactAxis> axisAtStart(const QueryShape& shape, const QuerySubShape& subShape, double margin);

struct Arrival {
    double distance;
    Vec3d normal;  ///< toward the shape
    Vec3d point;   ///< on the sub-shape
};

/// Where the shape first lies `depth` deep in the sub-shape, no more than its skin, as it moves along a
/// unit vector, from `minDistance` up to `maxDistance`. At a distance of 0 the normal and the point may be
/// mere guesses.
std::optional<Arrival> advanceToDepth(const QueryShape& shape, const QuerySubShape& subShape,
                                      const Vec3d& direction, double minDistance, double maxDistance,
                                      double depth);

}  // namespace nwphx
