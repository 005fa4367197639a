#pragma once

#include "world/character/surroundings.hpp"

namespace nwphx {

/// Collide and slide: finds how far a character gets along the level displacement `wanted`: along walls, up
/// slopes and steps, and down to its ground. Updates its foothold, and pushes the bodies in its way.
Vec3 walk(World& world, BodyId id, const Vec3& wanted, float seconds, CharacterScratch& scratch);

}  // namespace nwphx
