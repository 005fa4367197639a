#include "collision/simplex.hpp"

namespace nwphx {
namespace {

/// The nearest of the sides of a simplex that it is offered.
class NearestSide {
public:
    /// The side's corners are the simplex's corners `first`, `second` and `third`.
    void offer(const NearestPoint& side, std::size_t first, std::size_t second, std::size_t third) {
        const double squaredDistance = side.point.squaredNorm();
        if (squaredDistance >= least_) return;
        least_ = squaredDistance;
        nearest_ = {side.point, {}};
        nearest_.weights[first] = side.weights[0];
        nearest_.weights[second] = side.weights[1];
        nearest_.weights[third] = side.weights[2];
    }

    [[nodiscard]] const NearestPoint& nearest() const { return nearest_; }

private:
    NearestPoint nearest_{Vec3d::Zero(), {1, 0, 0, 0}};
    double least_ = infinity;
};

}  // namespace

NearestPoint nearestOnTriangle(const Vec3d& a, const Vec3d& b, const Vec3d& c) {
    const Vec3d ab = b - a;
    const Vec3d ac = c - a;
    const Vec3d normal = ab.cross(ac);
    const double whole = normal.squaredNorm();
    const Vec3d lever = normal.cross(a);
    const double shareB = -lever.dot(ac);
    const double shareC = lever.dot(ab);
    const double shareA = whole - shareB - shareC;
    if (shareA > 0 && shareB > 0 && shareC > 0) {
        // Along the normal, not as a sum of corners: the direction stays true however short the distance.
        const double scale = 1 / whole;
        return {normal * (normal.dot(a) * scale), {shareA * scale, shareB * scale, shareC * scale, 0}};
    }
    NearestSide sides;
    if (shareA <= 0) sides.offer(nearestOnSegment(b, c), 1, 2, 0);
    if (shareB <= 0) sides.offer(nearestOnSegment(a, c), 0, 2, 1);
    if (shareC <= 0) sides.offer(nearestOnSegment(a, b), 0, 1, 2);
    return sides.nearest();
}

NearestPoint nearestOnTetrahedron(const Vec3d& a, const Vec3d& b, const Vec3d& c, const Vec3d& d) {
    const Vec3d da = a - d;
    const Vec3d db = b - d;
    const Vec3d dc = c - d;
    const Vec3d acrossA = db.cross(dc);
    const double volume = acrossA.dot(da);
    const Vec3d lever = da.cross(d);
    const double shareA = -acrossA.dot(d) * volume;
    const double shareB = -lever.dot(dc) * volume;
    const double shareC = lever.dot(db) * volume;
    if (shareA > 0 && shareB > 0 && shareC > 0) {
        const double whole = std::max(square(volume), (shareA + shareB + shareC) * (1 + 1e-12));
        const double scale = 1 / whole;
        const double shareD = whole - shareA - shareB - shareC;
        return {Vec3d::Zero(), {shareA * scale, shareB * scale, shareC * scale, shareD * scale}};
    }
    NearestSide sides;
    if (shareA <= 0) sides.offer(nearestOnTriangle(d, b, c), 3, 1, 2);
    if (shareB <= 0) sides.offer(nearestOnTriangle(d, a, c), 3, 0, 2);
    if (shareC <= 0) sides.offer(nearestOnTriangle(d, a, b), 3, 0, 1);
    return sides.nearest();
}

}  // namespace nwphx
