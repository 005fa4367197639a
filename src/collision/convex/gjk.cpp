#include "collision/convex/gjk.hpp"

#include <cassert>

#include "collision/convex/simplex.hpp"
#include "collision/tuning.hpp"

namespace nwphx {
namespace {

NearestPoint nearestOn(const Simplex& s) {
    assert(!s.empty());
    switch (s.size()) {
        case 1:
            return {s[0].point, {1, 0, 0, 0}};
        case 2:
            return nearestOnSegment(s[0].point, s[1].point);
        case 3:
            return nearestOnTriangle(s[0].point, s[1].point, s[2].point);
        default:
            return nearestOnTetrahedron(s[0].point, s[1].point, s[2].point, s[3].point);
    }
}

/// Drops the vertices that have no barycentric weight, and returns the witness point on A.
Vec3d reduceSimplex(const NearestPoint& nearest, Simplex& simplex) {
    Vec3d onA = Vec3d::Zero();
    std::size_t kept = 0;
    for (std::size_t i = 0; i < simplex.size(); ++i) {
        if (!(nearest.weights[i] > 0)) continue;
        onA += nearest.weights[i] * simplex[i].onA;
        simplex[kept++] = simplex[i];
    }
    while (simplex.size() > kept) simplex.pop_back();
    return onA;
}

/// Cores within `minDistance` count as overlapping.
Proximity search(const MinkowskiDifference& difference, double minDistance, double maxDistance,
                 ContactAxis& axis, Simplex& simplex) {
    Vec3d direction = axis.normal;
    double distance = infinity;  // bounds the answer from above, as axis.separation does from below
    axis.separation = -infinity;
    simplex.clear();

    for (int iteration = 0; iteration < tuning::gjkMaxIterations; ++iteration) {
        const MinkowskiPoint lowest = difference.support(-direction);
        const double separation = direction.dot(lowest.point);
        if (!(separation <= maxDistance)) return Proximity::Beyond;
        if (separation > axis.separation) {
            axis.normal = direction;
            axis.separation = separation;
        }
        if (distance - axis.separation <= difference.tolerance) break;

        simplex.push_back(lowest);
        const NearestPoint nearest = nearestOn(simplex);
        const double nearer = nearest.point.norm();
        // With a separating plane in hand, only rounding can put the origin inside.
        if (!(nearer < distance) || nearer < axis.separation - difference.tolerance) {
            simplex.pop_back();
            break;
        }
        distance = nearer;
        axis.pointOnA = reduceSimplex(nearest, simplex);
        if (distance <= minDistance) return Proximity::Overlapping;
        direction = nearest.point * (1 / distance);
    }
    if (simplex.empty()) return Proximity::Beyond;
    return axis.separation > 0 ? Proximity::Apart : Proximity::Overlapping;
}

}  // namespace

Proximity findDistance(const MinkowskiDifference& difference, double maxDistance, ContactAxis& axis,
                       Simplex& simplex) {
    return search(difference, difference.tolerance, maxDistance, axis, simplex);
}

bool areWithin(const MinkowskiDifference& difference, double distance, const Vec3d& direction) {
    ContactAxis axis{direction, 0, Vec3d::Zero()};
    Simplex simplex;
    return search(difference, std::max(distance, difference.tolerance), distance, axis, simplex) !=
           Proximity::Beyond;
}

}  // namespace nwphx
