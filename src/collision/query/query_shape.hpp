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
        return halfAxes_ * (halfAxes_.transpose() * direction).cwiseSign();
    }
    void findFeature(const Vec3d& /*direction*/, const Vec3d& point, SupportFeature& feature) const override {
        feature.setPoint(point);
    }

    /// From the centre to the surface's farthest point along a unit vector.
    [[nodiscard]] double supportDistance(const Vec3d& direction) const {
        return (halfAxes_.transpose() * direction).lpNorm<1>() + convexRadius;
    }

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
          skin_(skin) {
        assert(!(coreHalves.minCoeff() < 0) && !(radius < 0));
        centre = Vec3d::Zero();
        convexRadius = radius;
        innerRadius = coreHalves.minCoeff() + radius;
        magnitude = coreHalves.sum() + radius;
    }

    static double skinFor(double inner, double outer) {
        return std::min(tuning::querySkinRatio * outer, tuning::queryMaxSkinRatio * inner);
    }

    Mat3d halfAxes_;  ///< from the centre to three faces of the core
    double skin_;
};

}  // namespace nwphx
