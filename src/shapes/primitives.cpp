#include "shapes/primitives.hpp"

#include <cassert>

#include "shapes/thin.hpp"
#include "shapes/tuning.hpp"

namespace nwphx {
namespace {

/// Half of each full size, positive and with something thin in place of zero.
Vec3 usableHalves(const Vec3d& fullSizes) {
    Vec3d sizes = fullSizes.cwiseAbs().cwiseMin(tuning::maxPrimitiveSize);
    const double length = sizes.maxCoeff();
    for (double& size : sizes) {
        if (size < std::max(tuning::minShapeSize, tuning::minPrimitiveAspect * length))
            size = std::max(thinSizeFor(length), tuning::minThinSize);
    }
    assert(!(sizes.minCoeff() <= 0));
    return (0.5 * sizes).cast<float>();
}

/// The radius and half the height.
Vec2 usableRoundHalves(float radius, float height) {
    return usableHalves({2.0 * radius, height, 0}).head<2>();
}

ShapePtr layAlong(RoundAxis axis, Convex convex) {
    if (axis == RoundAxis::Y) return makeShape(std::move(convex));
    constexpr float halfRoot = std::numbers::sqrt2_v<float> / 2;
    const Pose yToX{Vec3::Zero(), Quat(halfRoot, 0, 0, -halfRoot)};
    return makeShape(Compound({{std::make_shared<const Convex>(std::move(convex)), yToX}}));
}

}  // namespace

ShapePtr makeBox(const Vec3& sizes) {
    return makeShape(Convex(boxHull(usableHalves(sizes.cast<double>()))));
}

ShapePtr makeEllipsoid(const Vec3& semiAxes) {
    const Vec3 halves = usableHalves(2 * semiAxes.cast<double>());
    if (halves.minCoeff() == halves.maxCoeff()) return makeShape(Convex(Sphere{halves.x()}));
    return makeShape(Convex(Ellipsoid{halves}));
}

ShapePtr makeCylinder(float radius, float height, RoundAxis axis) {
    const Vec2 halves = usableRoundHalves(radius, height);
    return layAlong(axis, Cylinder{halves.x(), halves.y()});
}

ShapePtr makeCone(float radius, float height, RoundAxis axis) {
    const Vec2 halves = usableRoundHalves(radius, height);
    return layAlong(axis, Cone{halves.x(), halves.y()});
}

ShapePtr makeCapsule(float radius, float height, RoundAxis axis) {
    if (std::abs(height) <= 2 * std::abs(radius)) return makeEllipsoid(Vec3::Constant(radius));
    const Vec2 halves = usableRoundHalves(radius, height);
    if (halves.y() <= halves.x()) return makeShape(Convex(Sphere{halves.x()}));
    return layAlong(axis, Capsule{halves.x(), halves.y() - halves.x()});
}

}  // namespace nwphx
