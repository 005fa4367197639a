// Manifold generation: from the axis between two shapes to their contact points.
#pragma once

#include "collision/convex/clipping.hpp"
#include "collision/convex/support_shape.hpp"
#include "collision/manifold.hpp"

namespace nwphx {

/// A manifold of the axis's witness point alone.
inline void setSinglePoint(const ContactAxis& axis, Manifold& manifold) {
    manifold.normal = axis.normal.cast<float>();
    manifold.points.clear();
    manifold.points.push_back({axis.pointOnA.cast<float>(), static_cast<float>(axis.separation)});
}

inline bool hasPointWithin(const ClippedPoints& points, double separation) {
    return std::any_of(points.begin(), points.end(),
                       [=](const ManifoldPoint& point) { return point.separation <= separation; });
}

/// Adds the points of a neighbouring face, but for those within `weld` of another. Where there is no room,
/// the deepest stay, and one place is left free.
void includePoints(const ClippedPoints& more, double weld, ClippedPoints& points);

/// Reduces the points to a manifold, and uses them up.
void finishManifold(ClippedPoints& points, const Vec3& normal, const Tolerances& tolerances,
                    Manifold& manifold);

/// The manifold on an axis that is known exactly.
void buildManifold(const SupportShape& a, const SupportShape& b, const ContactAxis& axis, double margin,
                   Manifold& manifold);

/// The manifold on an axis that GJK or EPA found. A flat face that separates the shapes about as well takes
/// its place, B's before A's. False if that leaves no point within `margin`.
bool buildManifoldNear(const SupportShape& a, const SupportShape& b, const ContactAxis& axis, double margin,
                       Manifold& manifold);

/// The manifold between two flat features, if they come as near as `separation` along `normal`. Where they
/// pass beside each other instead, the axis is not that of the nearest points.
bool buildManifoldIfClose(const SupportShape& a, const SupportFeature& ofA, const SupportShape& b,
                          const SupportFeature& ofB, const Vec3d& normal, double separation, double margin,
                          Manifold& manifold);

/// The manifold between A's lowest feature and the face of B on `plane`, or the whole plane if B is null.
/// False if it has no point within `margin`.
bool buildManifoldOnFace(const SupportShape& a, const SupportShape* b, const FacePlane& plane, double margin,
                         Manifold& manifold);

}  // namespace nwphx
