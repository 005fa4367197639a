// The convex shapes. Each is centred on its local origin, but for a hull; round ones lie along Y.
#pragma once

#include <variant>

#include "base/math.hpp"
#include "shapes/hull.hpp"

namespace nwphx {

struct Sphere {
    float radius;
};

struct Capsule {
    float radius;
    float halfLength;  ///< of the segment between the centres of the caps
};

struct Cylinder {
    float radius;
    float halfHeight;
};

/// The tip is at +halfHeight, the base at -halfHeight.
struct Cone {
    float radius;
    float halfHeight;
};

struct Ellipsoid {
    Vec3 semiAxes;
};

/// A box is a Hull.
using Convex = std::variant<Sphere, Capsule, Cylinder, Cone, Ellipsoid, Hull>;

Aabb boundsOf(const Convex& convex);

/// The AABB of a shape whose axes are the columns of `axes`; a tight one, where that is cheap.
Aabb rotatedBounds(const Convex& convex, const Mat3& axes);

/// About the radius of the largest ball inside the shape, and no more. Tolerances scale with it.
float innerRadiusOf(const Convex& convex);

/// The radius of the smallest ball about the local origin that holds the shape.
float outerRadiusOf(const Convex& convex);

/// A point deep inside the shape: its centroid.
Vec3 centroidOf(const Convex& convex);

}  // namespace nwphx
