#pragma once

#include "scenery/world.hpp"

namespace nwphx::bench {

// Eleven capsules of 71 kg in all, on six limited ball joints and four hinges. In its own space it stands on
// the origin, with its arms out along X.
void addRagdoll(World& world, const Pose& pose);

// A bowl, and 64 ragdolls that lie over it in four stacks.
void addRagdollHeaps(World& world);

}  // namespace nwphx::bench
