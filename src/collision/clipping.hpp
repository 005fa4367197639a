#pragma once

#include "collision/feature.hpp"
#include "collision/manifold.hpp"

namespace nwphx {

/// The points of a patch before they are cut down to a manifold's few.
using PatchPoints = InplaceVector<ManifoldPoint, 3 * Feature::maxCorners + 1>;

struct ClipLimits {
    double least;   ///< no separation is less than this
    double margin;  ///< points with a greater separation are left out
    double slack;   ///< how far beside a feature a point may lie and still count as over it
};

/// Adds the corners of the area that two features share when seen along `normal`, which points from B to A.
void clipFeatures(const Feature& ofA, const Feature& ofB, const Vec3d& normal, const ClipLimits& limits,
                  PatchPoints& points);

}  // namespace nwphx
