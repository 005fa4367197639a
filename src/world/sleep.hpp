#pragma once

#include "world/world.hpp"

namespace nwphx {

/// Puts a body to sleep until it is woken, pushed or hit; or wakes it.
void setFrozen(World& world, BodyId id, bool frozen);
void setAutoSleep(World& world, BodyId id, bool autoSleep);

/// Negative values count as 0.
void setSleepThreshold(World& world, BodyId id, const SleepThreshold& threshold);

/// After a step: counts it toward each body's sleep, and puts islands to sleep whose bodies have all settled.
void updateSleep(World& world, float seconds);

}  // namespace nwphx
