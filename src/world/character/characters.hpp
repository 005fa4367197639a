// A character is a dynamic capsule that cannot rotate, with its origin at its feet and Y up. The solver gives
// it all that happens to it: gravity, blows, water, platforms. Its own walk is a displacement before the
// solver.
#pragma once

#include "world/state/world.hpp"

namespace nwphx {

/// `height` counts as at least twice the radius.
ShapePtr makeCharacterShape(float radius, float height);

/// For a new dynamic body that has such a shape.
void makeCharacter(World& world, BodyId id);

void setCharacterSetting(World& world, BodyId id, float Character::*setting, float value);
void setWalk(World& world, BodyId id, const Vec3& velocity);
/// False if it does not stand.
bool jump(World& world, BodyId id, float speed);
/// False if there is no room.
bool setCharacterHeight(World& world, BodyId id, float height);

/// As of the last step; none if the character has been placed or its ground destroyed since.
Foothold footholdOf(const World& world, BodyId id);

}  // namespace nwphx
