#pragma once

#include "shapes/hull.hpp"

namespace nwphx {

/// Joins hulls that touch and are convex together, but for a gap of about a cube `tolerance` wide. They must
/// not overlap.
void mergeHulls(std::vector<Hull>& hulls, double tolerance);

}  // namespace nwphx
