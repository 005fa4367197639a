// Making and destroying bodies.
#pragma once

#include "shapes/mass_properties.hpp"
#include "world/state/world.hpp"

namespace nwphx {

/// An awake body at the origin. A mass of 0 makes it static; only solids and null shapes may have another.
BodyId createBody(World& world, ShapePtr shape, const MassProperties& mass);
void destroyBody(World& world, BodyId id);

/// Makes a body a hidden part of another, as a tire is of its chassis. It is placed, set moving, put to
/// sleep, woken and destroyed with its parent, whose contacts its own count as. It collides with neither that
/// nor its siblings.
void attachChild(World& world, BodyId parent, BodyId id);

/// Gives the lists of bodies room for one more than there are. A copy of a world needs it too.
void reserveLists(World& world);

}  // namespace nwphx
