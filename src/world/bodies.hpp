// Making, placing and setting up bodies. Arguments are finite. Each setter wakes what its change could move.
#pragma once

#include "shapes/mass_properties.hpp"
#include "world/world.hpp"

namespace nwphx {

/// An awake body at the origin. A mass of 0 makes it static; only solids and null shapes may have another.
BodyId createBody(World& world, ShapePtr shape, const MassProperties& mass);
void destroyBody(World& world, BodyId id);

/// Makes a body a hidden part of another, as a tire is of its chassis. It is placed, set moving, frozen,
/// woken and destroyed with its carrier, whose contacts its own count as. It collides with neither that nor
/// its siblings.
void carry(World& world, BodyId carrier, BodyId id);

/// A teleport for a dynamic body. A static one pushes what it meets in the next step, and a kinematic one
/// travels there.
void placeBody(World& world, BodyId id, const WorldPose& pose);
/// Puts any body there at once, and pushes nothing.
void teleportBody(World& world, BodyId id, const WorldPose& pose);

void setVelocity(World& world, BodyId id, const Vec3& velocity);
void setOmega(World& world, BodyId id, const Vec3& omega);
void setMaterial(World& world, BodyId id, MaterialId material);
void setFeelsGravity(World& world, BodyId id, bool feelsGravity);
void setWater(World& world, BodyId id, const std::optional<Water>& water);

/// Clamped to 0..1.
void setDamping(World& world, BodyId id, float linear, float angular);

/// Keeps inertia over mass. A floor, level or terrain stays static.
void setMass(World& world, BodyId id, float mass);

/// `moments` are about the body's axes, and not negative.
void setMassAndMoments(World& world, BodyId id, float mass, const Vec3& moments);
void setMassCentre(World& world, BodyId id, const Vec3& centre);
/// Gives a solid another solid shape, with the centre of mass at its centroid. Mass and inertia stay.
void setShape(World& world, BodyId id, ShapePtr shape);

}  // namespace nwphx
