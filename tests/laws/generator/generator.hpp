#pragma once

#include "laws/scene/scene.hpp"

namespace nwphx::laws {

/// The scene of a seed, which is the same on every platform. Nothing in it overlaps, and its joints hold.
Scene drawScene(std::uint32_t seed);

}  // namespace nwphx::laws
