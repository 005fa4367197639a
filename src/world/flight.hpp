#pragma once

#include "world/world.hpp"

namespace nwphx {

/// Works out an awake body's Flight from its damping, forces and water.
void planFlight(const World& world, Body& body, float seconds);

/// `omega` without the spin about an axis of symmetry, which changes nothing that collision sees.
Vec3 visibleSpin(const Body& body, const Vec3& omega);

/// The box that holds all that the body may touch in this step.
Aabb flightBox(const Body& body);

}  // namespace nwphx
