// From the axis between two solids to the points that carry their contact.
#pragma once

#include "collision/manifold.hpp"
#include "collision/solid.hpp"

namespace nwphx {

/// A patch of the axis's own point alone.
inline void setSinglePoint(const ContactAxis& axis, Manifold& manifold) {
    manifold.normal = axis.normal.cast<float>();
    manifold.points.clear();
    manifold.points.push_back({axis.pointOnA.cast<float>(), static_cast<float>(axis.separation)});
}

/// The patch on an axis that is known exactly.
void buildPatch(const Solid& a, const Solid& b, const ContactAxis& axis, double margin, Manifold& manifold);

/// The patch on an axis that a search found. A flat face that parts the solids about as well takes its place,
/// B's before A's. False if that leaves no point within `margin`.
bool buildPatchNear(const Solid& a, const Solid& b, const ContactAxis& axis, double margin,
                    Manifold& manifold);

/// The patch between two flat features, if they come as near as `separation` along `normal`. Where they pass
/// beside each other instead, the axis is not that of the nearest points.
bool buildPatchIfMet(const Feature& ofA, const Feature& ofB, const Vec3d& normal, double separation,
                     const Tolerances& tolerances, double margin, Manifold& manifold);

/// The patch between A's lowest feature and the face of B on `plane`, which lies endless if B is null.
/// False if it has no point within `margin`.
bool buildPatchOnFace(const Solid& a, const Solid* b, const FacePlane& plane, double margin,
                      Manifold& manifold);

}  // namespace nwphx
