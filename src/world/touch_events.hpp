// Touches that begin and end. A contact that sleeps is not looked at, so sleep changes nothing.
#pragma once

#include "world/world.hpp"

namespace nwphx {

/// After the solver.
void noteTouchEvents(World& world);
void endTouch(World& world, Contact& contact);

}  // namespace nwphx
