#pragma once

#include "shapes/hull.hpp"

namespace nwphx {

/// Merges adjacent hulls whose union is convex, but for a volume of about a cube `tolerance` wide. They must
/// not overlap.
void mergeHulls(std::vector<Hull>& hulls, double tolerance);

}  // namespace nwphx
