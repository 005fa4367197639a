// Shapes from the sizes that a game gives: any finite numbers. A negative size counts as its absolute
// value, and a zero size gives a thin but usable shape.
#pragma once

#include "shapes/shape.hpp"

namespace nwphx {

/// The local axis that cylinders, cones and capsules lie along. A cone's tip is at its positive end.
enum class RoundAxis { X, Y };

ShapePtr makeBox(const Vec3& sizes);
ShapePtr makeEllipsoid(const Vec3& semiAxes);
ShapePtr makeCylinder(float radius, float height, RoundAxis axis);
ShapePtr makeCone(float radius, float height, RoundAxis axis);

/// `height` includes the caps.
ShapePtr makeCapsule(float radius, float height, RoundAxis axis);

}  // namespace nwphx
