// What holds for the whole world.
#pragma once

#include "world/state/world.hpp"

namespace nwphx {

void setGravity(World& world, const Vec3& gravity);

/// Bodies wholly outside `box` are not updated.
void setWorldBox(World& world, const Aabb& box);

void setSurface(World& world, MaterialId a, MaterialId b, const SurfaceValues& values);
void setDefaultSurface(World& world, const SurfaceValues& values);

/// Call after assigning another world's state to this one.
void worldReplaced(World& world) noexcept;

}  // namespace nwphx
