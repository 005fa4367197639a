// The distance between two cores, by the method of Gilbert, Johnson and Keerthi. It works on their
// difference, the set of all a - b, which holds the origin just when they overlap.
#pragma once

#include <array>

#include "collision/solid.hpp"

namespace nwphx {

struct DifferencePoint {
    Vec3d point;  ///< a - b
    Vec3d onA;
};

/// The difference of two cores, with A moved by `shift`.
struct Difference {
    const Solid& a;
    const Solid& b;
    double tolerance;  ///< of the distances that are found
    Vec3d shift = Vec3d::Zero();

    [[nodiscard]] DifferencePoint support(const Vec3d& direction) const {
        const Vec3d onA = a.support(direction);
        return {onA + shift - b.support(-direction), onA};
    }
};

using Simplex = InplaceVector<DifferencePoint, 4>;

enum class Proximity { Beyond, Apart, Overlapping };

/// Searches from `axis.normal`, and gives up once the cores prove to be more than `reach` apart. If they are
/// apart, `axis` is the one between them. If they overlap, `axis.pointOnA` lies in both and `simplex` holds
/// the origin.
Proximity findDistance(const Difference& difference, double reach, ContactAxis& axis, Simplex& simplex);

}  // namespace nwphx
