#include "collision/convex/simplex.hpp"

#include "collision/tuning.hpp"

namespace nwphx {
namespace {

/// The nearest of the sides of a simplex that it is offered.
class NearestSide {
public:
    /// The side's corners are the simplex's corners `first`, `second` and `third`.
    void offer(const NearestPoint& side, std::size_t first, std::size_t second, std::size_t third) {
        const double squaredDistance = side.point.squaredNorm();
        if (squaredDistance >= minSquaredDistance_) return;
        minSquaredDistance_ = squaredDistance;
        nearest_ = {side.point, {}};
        nearest_.weights[first] = side.weights[0];
        nearest_.weights[second] = side.weights[1];
        nearest_.weights[third] = side.weights[2];
    }

    [[nodiscard]] const NearestPoint& nearest() const { return nearest_; }

private:
    NearestPoint nearest_{Vec3d::Zero(), {1, 0, 0, 0}};
    double minSquaredDistance_ = infinity;
};

}  // namespace

NearestPoint nearestOnTriangle(const Vec3d& a, const Vec3d& b, const Vec3d& c) {
    const Vec3d ab = b - a;
    const Vec3d ac = c - a;
    const Vec3d normal = ab.cross(ac);
    const double whole = normal.squaredNorm();
    const Vec3d cofactor = normal.cross(a);
    const double weightB = -cofactor.dot(ac);
    const double weightC = cofactor.dot(ab);
    const double weightA = whole - weightB - weightC;
    if (weightA > 0 && weightB > 0 && weightC > 0) {
        // Along the normal, not as a sum of corners: the direction stays true however short the distance.
        const double scale = 1 / whole;
        return {normal * (normal.dot(a) * scale), {weightA * scale, weightB * scale, weightC * scale, 0}};
    }
    NearestSide sides;
    if (weightA <= 0) sides.offer(nearestOnSegment(b, c), 1, 2, 0);
    if (weightB <= 0) sides.offer(nearestOnSegment(a, c), 0, 2, 1);
    if (weightC <= 0) sides.offer(nearestOnSegment(a, b), 0, 1, 2);
    return sides.nearest();
}

NearestPoint nearestOnTetrahedron(const Vec3d& a, const Vec3d& b, const Vec3d& c, const Vec3d& d) {
    const Vec3d da = a - d;
    const Vec3d db = b - d;
    const Vec3d dc = c - d;
    const Vec3d acrossA = db.cross(dc);
    const double volume = acrossA.dot(da);
    const Vec3d cofactor = da.cross(d);
    const double weightA = -acrossA.dot(d) * volume;
    const double weightB = -cofactor.dot(dc) * volume;
    const double weightC = cofactor.dot(db) * volume;
    if (weightA > 0 && weightB > 0 && weightC > 0) {
        const double whole =
            std::max(square(volume), (weightA + weightB + weightC) * (1 + tuning::gjkMinFourthWeight));
        const double scale = 1 / whole;
        const double weightD = whole - weightA - weightB - weightC;
        return {Vec3d::Zero(), {weightA * scale, weightB * scale, weightC * scale, weightD * scale}};
    }
    NearestSide sides;
    if (weightA <= 0) sides.offer(nearestOnTriangle(d, b, c), 3, 1, 2);
    if (weightB <= 0) sides.offer(nearestOnTriangle(d, a, c), 3, 0, 2);
    if (weightC <= 0) sides.offer(nearestOnTriangle(d, a, b), 3, 0, 1);
    return sides.nearest();
}

}  // namespace nwphx
