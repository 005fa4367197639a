#pragma once

#include "shapes/convex.hpp"

namespace nwphx {

struct OutlineSegment {
    Vec3 from;
    Vec3 to;
};

/// A wire frame whose segments end on the surface: a hull's edges, or a round shape's circles and sides.
std::vector<OutlineSegment> outlineOf(const Convex& convex);

}  // namespace nwphx
