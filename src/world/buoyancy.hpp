#pragma once

#include "world/body.hpp"

namespace nwphx {

/// Adds the lift and the damping of the body's water to its flight.
void applyWater(Body& body, const Vec3& gravity, float seconds);

}  // namespace nwphx
