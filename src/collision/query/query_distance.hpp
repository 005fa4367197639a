// How the shape of a query lies to one piece. Axes are between the two surfaces, with the shape as A.
#pragma once

#include <optional>

#include "collision/query/query_pieces.hpp"

namespace nwphx {

/// Whether the piece reaches through the shape's skin at the start.
bool overlapsAtStart(const QueryShape& shape, const QueryPiece& piece);

/// The axis of greatest distance or least overlap at the start; none if they are more than `margin` apart.
std::optional<ContactAxis> axisAtStart(const QueryShape& shape, const QueryPiece& piece, double margin);

struct Arrival {
    double distance;
    Vec3d normal;  ///< toward the shape
    Vec3d point;   ///< on the piece
};

/// Where the shape first lies `depth` deep in the piece, no more than its skin, as it moves up to `most`
/// along a unit vector. At a distance of 0 the normal and the point may be mere guesses.
std::optional<Arrival> advanceToDepth(const QueryShape& shape, const QueryPiece& piece,
                                      const Vec3d& direction, double most, double depth);

}  // namespace nwphx
