#include "collision/query/query_distance.hpp"

#include <cassert>

#include "collision/convex/epa.hpp"
#include "collision/tuning.hpp"
#include "shapes/unit_check.hpp"

namespace nwphx {
namespace {

MinkowskiDifference differenceAfter(const QueryShape& shape, const QuerySubShape& subShape,
                                    const Vec3d& sweepOffset) {
    const Vec3d translation = sweepOffset - subShape.origin;
    return {shape, subShape.mapping,
            Tolerances(shape, subShape.mapping).convergence +
                tuning::castGjkToleranceRatio * translation.lpNorm<1>(),
            translation};
}

}  // namespace

bool overlapsAtStart(const QueryShape& shape, const QuerySubShape& subShape) {
    const double coreDistance = shape.convexRadius + subShape.mapping.convexRadius - shape.skin();
    ContactAxis axis{subShape.facing, 0, Vec3d::Zero()};
    Simplex simplex;
    return findDistance(differenceAfter(shape, subShape, Vec3d::Zero()), coreDistance, axis, simplex) !=
           Proximity::Beyond;
}

std::optional<ContactAxis> axisAtStart(const QueryShape& shape, const QuerySubShape& subShape,
                                       double margin) {
    const MinkowskiDifference difference = differenceAfter(shape, subShape, Vec3d::Zero());
    ContactAxis axis{subShape.facing, 0, Vec3d::Zero()};
    Simplex simplex;
    const Proximity proximity =
        findDistance(difference, shape.convexRadius + subShape.mapping.convexRadius + margin, axis, simplex);
    if (proximity == Proximity::Beyond) return std::nullopt;
    if (proximity == Proximity::Overlapping) axis = findPenetration(difference, axis, simplex);
    return axis.inflated(shape, subShape.mapping);
}

// Conservative advancement: each iteration moves the shape up to a separating plane, so none overshoots.
std::optional<Arrival> advanceToDepth(const QueryShape& shape, const QuerySubShape& subShape,
                                      const Vec3d& direction, double maxDistance, double depth) {
    assert(isUnitOrNonFinite(direction));
    assert(!(depth < 0) && !(depth > shape.skin()));
    const double coreDistance = shape.convexRadius + subShape.mapping.convexRadius - depth;
    Arrival arrival{0, subShape.facing, Vec3d::Zero()};
    for (int iteration = 0; iteration < tuning::castMaxIterations; ++iteration) {
        const Vec3d sweepOffset = arrival.distance * direction;
        const double left = maxDistance - arrival.distance;
        const MinkowskiDifference difference = differenceAfter(shape, subShape, sweepOffset);
        ContactAxis axis{arrival.normal, 0, Vec3d::Zero()};
        Simplex simplex;
        const Proximity proximity = findDistance(difference, coreDistance + left, axis, simplex);
        if (proximity == Proximity::Beyond) return std::nullopt;
        arrival.point = sweepOffset + axis.pointOnA;
        if (proximity == Proximity::Overlapping) break;
        arrival.normal = axis.normal;
        arrival.point -= (axis.separation - subShape.mapping.convexRadius) * axis.normal;

        const double separation = axis.separation - coreDistance;
        if (separation <= tuning::castToleranceSkinRatio * shape.skin() + difference.tolerance) break;
        const double closing = -axis.normal.dot(direction);
        if (!(closing * left >= separation)) return std::nullopt;
        arrival.distance += separation / closing;
    }
    return arrival;
}

}  // namespace nwphx
