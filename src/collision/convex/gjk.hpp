// GJK: the distance between two cores, after Gilbert, Johnson and Keerthi. It works on their Minkowski
// difference, the set of all a - b, which holds the origin just when they overlap.
#pragma once

#include <array>

#include "collision/convex/support_shape.hpp"

namespace nwphx {

struct MinkowskiPoint {
    Vec3d point;  ///< a - b
    Vec3d onA;
};

/// The Minkowski difference of two cores, with A moved by `translation`.
struct MinkowskiDifference {
    const SupportShape& a;
    const SupportShape& b;
    double tolerance;  ///< of the distances that are found
    Vec3d translation = Vec3d::Zero();

    [[nodiscard]] MinkowskiPoint support(const Vec3d& direction) const {
        const Vec3d onA = a.support(direction);
        return {onA + translation - b.support(-direction), onA};
    }
};

using Simplex = InplaceVector<MinkowskiPoint, 4>;

enum class Proximity { Beyond, Apart, Overlapping };

/// Searches from `axis.normal`, and gives up once the cores prove to be more than `maxDistance` apart. If
/// they are apart, `axis` is the one between them. If they overlap, `axis.pointOnA` lies in both and
/// `simplex` holds the origin.
Proximity findDistance(const MinkowskiDifference& difference, double maxDistance, ContactAxis& axis,
                       Simplex& simplex);

/// Whether the cores come within `distance` of each other. It stops as soon as it knows.
bool areWithin(const MinkowskiDifference& difference, double distance, const Vec3d& direction);

}  // namespace nwphx
