#pragma once

#include <span>

#include "collision/manifold.hpp"

namespace nwphx {

/// Sets the manifold's points to the few candidates that carry a body best: the deepest, and those that span
/// the largest area with it across the manifold's normal. Points within `tolerance` of each other count as
/// one.
void reducePoints(std::span<const ManifoldPoint> candidates, float tolerance, Manifold& manifold);

}  // namespace nwphx
