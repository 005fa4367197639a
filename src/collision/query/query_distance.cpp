#include "collision/query/query_distance.hpp"

#include "collision/penetration.hpp"

namespace nwphx {
namespace {

Difference differenceAfter(const QueryShape& shape, const QueryPiece& piece, const Vec3d& travel) {
    const Vec3d shift = travel - piece.origin;
    return {shape, piece.solid, Tolerances(shape, piece.solid).convergence + 1e-15 * shift.lpNorm<1>(),
            shift};
}

}  // namespace

bool overlapsAtStart(const QueryShape& shape, const QueryPiece& piece) {
    const double reach = shape.rounding + piece.solid.rounding - shape.skin();
    ContactAxis axis{piece.facing, 0, Vec3d::Zero()};
    Simplex simplex;
    return findDistance(differenceAfter(shape, piece, Vec3d::Zero()), reach, axis, simplex) !=
           Proximity::Beyond;
}

std::optional<ContactAxis> axisAtStart(const QueryShape& shape, const QueryPiece& piece, double margin) {
    const Difference difference = differenceAfter(shape, piece, Vec3d::Zero());
    ContactAxis axis{piece.facing, 0, Vec3d::Zero()};
    Simplex simplex;
    const Proximity proximity =
        findDistance(difference, shape.rounding + piece.solid.rounding + margin, axis, simplex);
    if (proximity == Proximity::Beyond) return std::nullopt;
    if (proximity == Proximity::Overlapping) axis = findPenetration(difference, axis, simplex);
    return axis.rounded(shape, piece.solid);
}

// Conservative advancement: each round moves the shape up to a plane that parts the two, so none overshoots.
std::optional<Arrival> advanceToDepth(const QueryShape& shape, const QueryPiece& piece,
                                      const Vec3d& direction, double most, double depth) {
    constexpr int mostRounds = 64;
    const double reach = shape.rounding + piece.solid.rounding - depth;
    Arrival arrival{0, piece.facing, Vec3d::Zero()};
    for (int round = 0; round < mostRounds; ++round) {
        const Vec3d travel = arrival.distance * direction;
        const double left = most - arrival.distance;
        const Difference difference = differenceAfter(shape, piece, travel);
        ContactAxis axis{arrival.normal, 0, Vec3d::Zero()};
        Simplex simplex;
        const Proximity proximity = findDistance(difference, reach + left, axis, simplex);
        if (proximity == Proximity::Beyond) return std::nullopt;
        arrival.point = travel + axis.pointOnA;
        if (proximity == Proximity::Overlapping) break;
        arrival.normal = axis.normal;
        arrival.point -= (axis.separation - piece.solid.rounding) * axis.normal;

        const double gap = axis.separation - reach;
        if (gap <= 0.001 * shape.skin() + difference.tolerance) break;
        const double closing = -axis.normal.dot(direction);
        if (!(closing * left >= gap)) return std::nullopt;
        arrival.distance += gap / closing;
    }
    return arrival;
}

}  // namespace nwphx
