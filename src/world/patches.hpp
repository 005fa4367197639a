// The narrow phase: keeps a contact's patches true to its bodies' poses.
#pragma once

#include "world/world.hpp"

namespace nwphx {

/// How far the game has moved the static body B, at the centre of A, if that is less than A's size.
Vec3 shoveOf(const Body& a, const Body& b);

/// Changes nothing but `contact` and `workspace`.
void updatePatches(const World& world, Contact& contact, float seconds, PatchWorkspace& workspace);

}  // namespace nwphx
