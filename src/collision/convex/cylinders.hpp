// The closest points of cylinders, by Newton's method. GJK and EPA converge only linearly on curved surfaces.
#pragma once

#include <optional>

#include "collision/convex/round_supports.hpp"

namespace nwphx {

/// The two points are one if the segment enters the cylinder.
NearestPair nearestBetween(const PlacedCylinder& cylinder, const Segment& segment);

/// The axis between two cylinders, or one that shows them more than `margin` apart. None where it cannot be
/// sure, as in a deep overlap.
std::optional<ContactAxis> axisBetweenCylinders(const PlacedCylinder& a, const PlacedCylinder& b,
                                                const Tolerances& tolerances, double margin);

}  // namespace nwphx
