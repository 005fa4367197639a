#pragma once

#include "world/world.hpp"

namespace nwphx {

/// Games start and stop platforms within one step, as no machine could, and still expect them to keep their
/// load. So what rests on nothing but the platform takes its sudden change of velocity too: as much of it as
/// friction and gravity would give in half a second.
void joltRiders(World& world, BodyId platform, const Twist& jolt);

/// For a step that fails.
void undoJolts(World& world) noexcept;

}  // namespace nwphx
