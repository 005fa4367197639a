// The narrow phase: keeps a contact's patches true to its bodies' poses.
#pragma once

#include "world/world.hpp"

namespace nwphx {

/// Changes nothing but `contact` and `workspace`.
void updatePatches(const World& world, Contact& contact, float seconds, PatchWorkspace& workspace);

}  // namespace nwphx
