#pragma once

#include "world/world.hpp"

namespace nwphx {

/// Sets the constraint's friction, creep and surface slip for its patch. Where either body is a tire, the
/// patch's tangent is turned to the way that it rolls, and a line across its tread becomes one point.
void chooseGrip(const World& world, const Contact& contact, const Friction& friction,
                ContactConstraint& constraint);

/// How a tire met the ground in the last step, where it bore hardest.
struct Footing {
    bool touches = false;
    bool holdsLengthwise = false;
    bool holdsSideways = false;
};

Footing footingOf(const World& world, const Body& tire);

}  // namespace nwphx
