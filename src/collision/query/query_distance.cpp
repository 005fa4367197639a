#include "collision/query/query_distance.hpp"

#include <cassert>

#include "collision/convex/epa.hpp"
#include "collision/convex/simplex.hpp"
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

/// How far the origin goes along a unit vector until it is within `radius` of a triangle's outline; infinite
/// if it never is. It must not be yet.
double distanceToOutline(const TriangleCorners& corners, const Vec3d& direction, double radius) {
    // The first root of a t^2 - 2 b t + c.
    const auto firstRoot = [](double a, double b, double c) {
        const double discriminant = square(b) - a * c;
        return b > 0 && discriminant >= 0 ? std::max(c, 0.0) / (b + std::sqrt(discriminant)) : infinity;
    };
    double nearest = infinity;
    for (int i = 0; i < 3; ++i) {
        const Vec3d& corner = corners[i];
        const Vec3d edge = corners[(i + 1) % 3] - corner;
        const double length = edge.squaredNorm();
        const double ahead = corner.dot(direction);
        const double excess = corner.squaredNorm() - square(radius);
        nearest = std::min(nearest, firstRoot(1, ahead, excess));

        const double rate = edge.dot(direction);
        const double start = -edge.dot(corner);
        const double onSide =
            firstRoot(length - square(rate), length * ahead + start * rate, length * excess - square(start));
        const double along = start + onSide * rate;
        if (onSide < nearest && along > 0 && along < length) nearest = onSide;
    }
    return nearest;
}

/// A sphere that is nearest to a triangle's edge would creep up on it. This is how far it can go at once: to
/// the outline, or to the face's plane if that comes first.
double leapOfSphere(const QuerySubShape& subShape, const Vec3d& centre, const Vec3d& direction,
                    double radius) {
    const TriangleCorners& corners = subShape.triangle->corners;
    const TriangleCorners fromCentre{corners[0] - centre, corners[1] - centre, corners[2] - centre};
    const double height = -subShape.facing.dot(fromCentre[0]);
    const double closing = -std::copysign(1.0, height) * subShape.facing.dot(direction);
    if (std::abs(height) <= radius) return distanceToOutline(fromCentre, direction, radius);
    return closing > 0 ? (std::abs(height) - radius) / closing : infinity;
}

/// findDistance, in closed form for a sphere and a triangle.
Proximity findDistanceTo(const QuerySubShape& subShape, const MinkowskiDifference& difference,
                         double maxDistance, ContactAxis& axis) {
    if (subShape.triangle == nullptr || !difference.a.isSphere()) {
        Simplex simplex;
        return findDistance(difference, maxDistance, axis, simplex);
    }
    const TriangleCorners& corners = subShape.triangle->corners;
    const Vec3d& centre = difference.translation;
    const Vec3d between =
        nearestOnTriangle(centre - corners[0], centre - corners[1], centre - corners[2]).point;
    const double distance = between.norm();
    if (!(distance <= maxDistance)) return Proximity::Beyond;
    axis.pointOnA.setZero();
    if (distance <= difference.tolerance) return Proximity::Overlapping;
    axis.normal = between * (1 / distance);
    axis.separation = distance;
    return Proximity::Apart;
}

}  // namespace

bool overlapsAtStart(const QueryShape& shape, const QuerySubShape& subShape) {
    const double coreDistance = shape.convexRadius + subShape.mapping.convexRadius - shape.skin();
    return areWithin(differenceAfter(shape, subShape, Vec3d::Zero()), coreDistance, subShape.facing);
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
                                      const Vec3d& direction, double minDistance, double maxDistance,
                                      double depth) {
    assert(isUnitOrNonFinite(direction));
    assert(!(depth < 0) && !(depth > shape.skin()));
    const double coreDistance = shape.convexRadius + subShape.mapping.convexRadius - depth;
    if (minDistance > maxDistance) return std::nullopt;
    Arrival arrival{minDistance, subShape.facing, Vec3d::Zero()};
    for (int iteration = 0; iteration < tuning::castMaxIterations; ++iteration) {
        const Vec3d sweepOffset = arrival.distance * direction;
        const double left = maxDistance - arrival.distance;
        const MinkowskiDifference difference = differenceAfter(shape, subShape, sweepOffset);
        ContactAxis axis{arrival.normal, 0, Vec3d::Zero()};
        const Proximity proximity = findDistanceTo(subShape, difference, coreDistance + left, axis);
        if (proximity == Proximity::Beyond) return std::nullopt;
        arrival.point = sweepOffset + axis.pointOnA;
        if (proximity == Proximity::Overlapping) break;
        arrival.normal = axis.normal;
        arrival.point -= (axis.separation - subShape.mapping.convexRadius) * axis.normal;

        const double separation = axis.separation - coreDistance;
        if (separation <= tuning::castToleranceSkinRatio * shape.skin() + difference.tolerance) break;
        const double closing = -axis.normal.dot(direction);
        if (!(closing * left >= separation)) return std::nullopt;
        double advance = separation / closing;
        if (subShape.triangle != nullptr && shape.isSphere() && separation > shape.skin()) {
            // It stops a little short, since the roots are less exact than the distances.
            advance = std::max(
                advance, leapOfSphere(subShape, sweepOffset, direction,
                                      coreDistance + 0.5 * tuning::castToleranceSkinRatio * shape.skin()));
            if (!(advance <= left)) return std::nullopt;
        }
        arrival.distance += advance;
    }
    return arrival;
}

}  // namespace nwphx
