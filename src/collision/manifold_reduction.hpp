#pragma once

#include <span>

#include "collision/manifold.hpp"

namespace nwphx {

/// Manifold reduction: keeps the deepest candidate, and those that span the largest area with it across the
/// manifold's normal. Points within `tolerance` of each other count as one.
void reduceManifold(std::span<const ManifoldPoint> candidates, float tolerance, Manifold& manifold);

}  // namespace nwphx
