#pragma once

#include "solver/problem.hpp"
#include "world/state/world.hpp"

namespace nwphx {

/// Anisotropic friction: the manifold's tangent becomes the way that the tire rolls, and a line across its
/// tread becomes one point.
void prepareTireFriction(const World& world, BodyId id, bool isBodyA, const Friction& friction,
                         ContactConstraint& constraint);

/// How a tire met the ground in the last step, where it bore hardest.
struct Footing {
    bool touches = false;
    bool holdsLengthwise = false;
    bool holdsSideways = false;
};

Footing footingOf(const World& world, BodyId id);

}  // namespace nwphx
