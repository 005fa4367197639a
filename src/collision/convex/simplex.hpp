// GJK's distance subalgorithm: the point of a segment, triangle or tetrahedron that is closest to the origin.
#pragma once

#include <array>

#include "base/math.hpp"

namespace nwphx {

struct NearestPoint {
    Vec3d point;
    std::array<double, 4> weights;  ///< barycentric, in the order of the corners; zero for unused ones
};

inline NearestPoint nearestOnSegment(const Vec3d& a, const Vec3d& b) {
    const Vec3d along = b - a;
    const double projection = -a.dot(along);
    if (!(projection > 0)) return {a, {1, 0, 0, 0}};
    const double squaredLength = along.squaredNorm();
    if (projection >= squaredLength) return {b, {0, 1, 0, 0}};
    const double fraction = projection / squaredLength;
    return {a + fraction * along, {1 - fraction, fraction, 0, 0}};
}

NearestPoint nearestOnTriangle(const Vec3d& a, const Vec3d& b, const Vec3d& c);

/// `d` must lie on the origin's side of the other three. All four weights are positive for an origin inside.
NearestPoint nearestOnTetrahedron(const Vec3d& a, const Vec3d& b, const Vec3d& c, const Vec3d& d);

}  // namespace nwphx
