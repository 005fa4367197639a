#pragma once

#include "world/world.hpp"

namespace nwphx {

/// Sets the constraint's friction, creep and surface slip for its patch.
void chooseGrip(const Contact& contact, const Body& a, const Body& b, ContactConstraint& constraint);

}  // namespace nwphx
