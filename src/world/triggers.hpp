// Events of where bodies are. Each function may be repeated after a failed allocation, and loses nothing.
#pragma once

#include "world/world.hpp"

namespace nwphx {

/// The body is a solid.
void setTrigger(World& world, BodyId id, bool trigger);

/// After the bodies have moved: tells what has entered and left each trigger.
void noteTriggerEvents(World& world);

/// Tells which of the placed bodies have left the world's box.
void noteDepartures(World& world);

}  // namespace nwphx
