// Mass properties, and the lengths that follow from them. Arguments are finite and not negative.
#pragma once

#include "world/state/world.hpp"

namespace nwphx {

Extent extentOf(const Shape& shape, const Vec3& massCentre);
void setInertiaOverMass(BodyMass& mass, const Mat3d& inertiaOverMass);

/// Keeps inertia over mass. 0 makes the body static; a floor, level or terrain stays so.
void setMass(World& world, BodyId id, float mass);

/// `moments` are about the body's axes.
void setMassAndMoments(World& world, BodyId id, float mass, const Vec3& moments);
void setMassCentre(World& world, BodyId id, const Vec3& centre);

/// Gives a solid another solid shape, with the centre of mass at its centroid. Mass and inertia stay.
void setShape(World& world, BodyId id, ShapePtr shape);

}  // namespace nwphx
