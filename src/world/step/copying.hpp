#pragma once

#include "shapes/mass_properties.hpp"
#include "world/state/world.hpp"

namespace nwphx {

/// At a scale of 1, the same shape. A level or a terrain shares its triangles at any scale.
ShapePtr scaledShape(const ShapePtr& shape, float scale);

/// That of a copy of the same density.
MassProperties scaledMass(const Body& body, float scale);

/// Gives a new body the pose and the settings of another, but for its motion.
void copySettings(World& world, BodyId original, BodyId id, float scale);

}  // namespace nwphx
