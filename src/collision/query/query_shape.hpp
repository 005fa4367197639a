#pragma once

#include <cassert>

#include "collision/convex/support_shape.hpp"
#include "collision/tuning.hpp"
#include "shapes/convex.hpp"

namespace nwphx {

/// The sphere, capsule or box of a shape cast or an overlap, about the origin and in world axes. Each is a
/// box with rounded edges, so that one core serves for the shape itself and for the shape without its skin.
class QueryShape final : public SupportShape {
public:
    static QueryShape sphere(float radius) { return capsule({radius, 0}, Quat::Identity()); }

    static QueryShape capsule(const Capsule& capsule, const Quat& rotation) {
        const double skin = skinFor(capsule.radius, double{capsule.radius} + capsule.halfLength);
        return {Vec3d(0, capsule.halfLength, 0), capsule.radius, skin, rotation};
    }

    static QueryShape box(const Vec3& halfSizes, const Quat& rotation) {
        const Vec3d halves = halfSizes.cast<double>();
        const double skin = skinFor(halves.minCoeff(), halves.norm());
        return {halves - Vec3d::Constant(2 * skin), 2 * skin, skin, rotation};
    }

    /// The middle of a face or an edge that lies square to `direction`.
    [[nodiscard]] Vec3d support(const Vec3d& direction) const override {
        const auto along = [&](int axis) -> Vec3d {
            const double height = halfAxes_.col(axis).dot(direction);
            return halfAxes_.col(axis) * ((height > 0 ? 1.0 : 0.0) - (height < 0 ? 1.0 : 0.0));
        };
        return isRound_ ? along(1) : Vec3d(along(0) + along(1) + along(2));
    }
    void findFeature(const Vec3d& /*direction*/, const Vec3d& point, SupportFeature& feature) const override {
        feature.setPoint(point);
    }

    /// From the centre to the surface's farthest point along a unit vector.
    [[nodiscard]] double supportDistance(const Vec3d& direction) const {
        return convexRadius + (isRound_ ? std::abs(halfAxes_.col(1).dot(direction))
                                        : (halfAxes_.transpose() * direction).lpNorm<1>());
    }

    /// Of a ball about the centre that holds the shape and its skin twice over.
    [[nodiscard]] double outerRadius() const { return outerRadius_; }

    /// Of a box in the frame that `toFrame` leads to, which holds the shape and its skin twice over.
    [[nodiscard]] Vec3 halfBounds(const Mat3d& toFrame = Mat3d::Identity()) const {
        const Vec3d core = (toFrame * halfAxes_).cwiseAbs().rowwise().sum();
        return ((core + Vec3d::Constant(convexRadius + 2 * skin_)) * (1 + tuning::queryBoundsPadding))
            .cast<float>();
    }

    /// A penetration of up to this depth is neither an overlap nor a hit.
    [[nodiscard]] double skin() const { return skin_; }

private:
    QueryShape(const Vec3d& coreHalves, double radius, double skin, const Quat& rotation)
        : halfAxes_(rotation.cast<double>().normalized().toRotationMatrix() * coreHalves.asDiagonal()),
          skin_(skin),
          outerRadius_((coreHalves.norm() + radius + 2 * skin) * (1 + tuning::queryBoundsPadding)),
          isRound_(coreHalves.x() == 0 && coreHalves.z() == 0) {
        assert(!(coreHalves.minCoeff() < 0) && !(radius < 0));
        centre = Vec3d::Zero();
        convexRadius = radius;
        innerRadius = coreHalves.minCoeff() + radius;
        magnitude = coreHalves.sum() + radius;
        strictlyConvex = coreHalves.isZero(0);
    }

    static double skinFor(double inner, double outer) {
        return std::min(tuning::querySkinRatio * outer, tuning::queryMaxSkinRatio * inner);
    }

    Mat3d halfAxes_;  ///< from the centre to three faces of the core
    double skin_;
    double outerRadius_;
    bool isRound_;  ///< the core is a segment along Y
};

}  // namespace nwphx
