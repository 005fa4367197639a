#pragma once

#include "shapes/shape.hpp"

namespace nwphx {

/// The displaced volume and the centre of buoyancy of a shape under a plane, in the shape's frame.
struct Submerged {
    double volume = 0;
    Vec3 centroid = Vec3::Zero();
};

/// What lies where `up . x < level`; `up` is a unit vector. Nothing, for a shape that is no solid.
Submerged submergedPart(const Shape& shape, const Vec3& up, float level);

}  // namespace nwphx
