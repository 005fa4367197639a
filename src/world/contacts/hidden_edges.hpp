// Internal edge removal between separate pieces of scenery, which have no adjacency.
#pragma once

#include <optional>

#include "collision/manifold.hpp"
#include "world/state/world.hpp"

namespace nwphx {

/// If the manifold stops A at an edge of the static body B that a flush neighbour hides, the face of B beyond
/// that seam: a point of it, and a rotation that takes Y to its normal. `origin` is A's as the manifold was
/// found, and `motion` its translation in the step.
std::optional<WorldPose> faceBeyondSeam(const World& world, const Contact& contact, const Manifold& manifold,
                                        const Vec3d& origin, const Vec3& motion);

}  // namespace nwphx
