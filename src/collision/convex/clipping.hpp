#pragma once

#include "collision/convex/feature.hpp"
#include "collision/manifold.hpp"

namespace nwphx {

/// The points of a manifold before reduction.
using ClippedPoints = InplaceVector<ManifoldPoint, 3 * SupportFeature::maxCorners + 1>;

struct ClipLimits {
    double minSeparation;  ///< no separation is less than this
    double margin;         ///< points with a greater separation are left out
    double tolerance;      ///< how far beside a feature a point may lie and still count as over it
};

/// Contact clipping: adds the corners of the area that two features share when seen along `normal`, which
/// points from B to A.
void clipFeatures(const SupportFeature& ofA, const SupportFeature& ofB, const Vec3d& normal,
                  const ClipLimits& limits, ClippedPoints& points);

}  // namespace nwphx
