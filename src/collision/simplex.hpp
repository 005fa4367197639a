// The point of a segment, triangle or tetrahedron that is nearest the origin.
#pragma once

#include <array>

#include "base/math.hpp"

namespace nwphx {

struct NearestPoint {
    Vec3d point;
    std::array<double, 4> weights;  ///< of the corners, in the order given; zero for those that play no part
};

inline NearestPoint nearestOnSegment(const Vec3d& a, const Vec3d& b) {
    const Vec3d along = b - a;
    const double reach = -a.dot(along);
    if (!(reach > 0)) return {a, {1, 0, 0, 0}};
    const double squaredLength = along.squaredNorm();
    if (reach >= squaredLength) return {b, {0, 1, 0, 0}};
    const double share = reach / squaredLength;
    return {a + share * along, {1 - share, share, 0, 0}};
}

NearestPoint nearestOnTriangle(const Vec3d& a, const Vec3d& b, const Vec3d& c);

/// `d` must lie on the origin's side of the other three. All four weights are positive for an origin inside.
NearestPoint nearestOnTetrahedron(const Vec3d& a, const Vec3d& b, const Vec3d& c, const Vec3d& d);

}  // namespace nwphx
