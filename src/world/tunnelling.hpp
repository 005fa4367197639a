#pragma once

#include "world/world.hpp"

namespace nwphx {

/// A body that is less deep in another than this share of its inner radius, and moves less, is not watched.
inline constexpr float harmlessDepth = 0.25F;

/// Contacts are found along the path that a body is expected to take. Where the solver sends it another way,
/// this stops it at the first static thing there, or at any body if it is in continuous mode. It keeps its
/// velocity, and bounces in the next step.
void stopTunnelling(World& world);

}  // namespace nwphx
