#pragma once

#include "world/world.hpp"

namespace nwphx {

/// Works out an awake body's Flight from its damping, forces and water.
void planFlight(const World& world, Body& body, float seconds);

/// The box that holds all that the body may touch in this step.
Aabb flightBox(const Body& body);

}  // namespace nwphx
