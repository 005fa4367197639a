#include "shapes/convex.hpp"

#include "base/pose.hpp"
#include "shapes/four_points.hpp"
#include "shapes/tuning.hpp"

namespace nwphx {
namespace {

Aabb centredBox(float radius, float halfHeight) {
    const Vec3 half(radius, halfHeight, radius);
    return {-half, half};
}

struct ConvexBounds {
    Aabb operator()(const Sphere& sphere) const { return centredBox(sphere.radius, sphere.radius); }
    Aabb operator()(const Capsule& capsule) const {
        return centredBox(capsule.radius, capsule.halfLength + capsule.radius);
    }
    Aabb operator()(const Cylinder& cylinder) const {
        return centredBox(cylinder.radius, cylinder.halfHeight);
    }
    Aabb operator()(const Cone& cone) const { return centredBox(cone.radius, cone.halfHeight); }
    Aabb operator()(const Ellipsoid& ellipsoid) const { return {-ellipsoid.semiAxes, ellipsoid.semiAxes}; }
    Aabb operator()(const Hull& hull) const { return hull.bounds; }
};

struct ConvexInnerRadius {
    float operator()(const Sphere& sphere) const { return sphere.radius; }
    float operator()(const Capsule& capsule) const { return capsule.radius; }
    float operator()(const Cylinder& cylinder) const {
        return std::min(cylinder.radius, cylinder.halfHeight);
    }
    float operator()(const Cone& cone) const {
        const float sine = cone.radius / Vec2(cone.radius, 2 * cone.halfHeight).norm();
        return cone.halfHeight * std::min(0.5F, 1.5F * sine);  // from the centroid to the base, or the side
    }
    float operator()(const Ellipsoid& ellipsoid) const { return ellipsoid.semiAxes.minCoeff(); }
    float operator()(const Hull& hull) const { return hull.innerRadius; }
};

struct ConvexOuterRadius {
    float operator()(const Sphere& sphere) const { return sphere.radius; }
    float operator()(const Capsule& capsule) const { return capsule.halfLength + capsule.radius; }
    float operator()(const Cylinder& cylinder) const {
        return Vec2(cylinder.radius, cylinder.halfHeight).norm();
    }
    float operator()(const Cone& cone) const { return Vec2(cone.radius, cone.halfHeight).norm(); }
    float operator()(const Ellipsoid& ellipsoid) const { return ellipsoid.semiAxes.maxCoeff(); }
    float operator()(const Hull& hull) const { return hull.outerRadius; }
};

}  // namespace

Aabb boundsOf(const Convex& convex) {
    return std::visit(ConvexBounds(), convex);
}

float innerRadiusOf(const Convex& convex) {
    return std::visit(ConvexInnerRadius(), convex);
}

float outerRadiusOf(const Convex& convex) {
    return std::visit(ConvexOuterRadius(), convex);
}

Vec3 centroidOf(const Convex& convex) {
    if (const auto* hull = std::get_if<Hull>(&convex)) return hull->centroid;
    if (const auto* cone = std::get_if<Cone>(&convex)) return {0, -0.5F * cone->halfHeight, 0};
    return Vec3::Zero();
}

namespace {

Aabb boundsOfRotated(std::span<const Vec3> points, const Mat3& axes) {
    const PackedTransform transform(axes, Vec3::Zero());
    float4::Value low = float4::splat(infinity);
    float4::Value high = -low;
    for (const Vec3& point : points) {
        const float4::Value rotatedPoint = transform.rotate(point);
        low = float4::min(low, rotatedPoint);
        high = float4::max(high, rotatedPoint);
    }
    return {unpacked(low), unpacked(high)};
}

Aabb symmetricBox(const Vec3& halfSizes) {
    return {-halfSizes, halfSizes};
}

}  // namespace

Aabb rotatedBounds(const Convex& convex, const Mat3& axes) {
    if (const auto* sphere = std::get_if<Sphere>(&convex)) return grown(Aabb(Vec3::Zero()), sphere->radius);
    if (const auto* capsule = std::get_if<Capsule>(&convex)) {
        const Vec3 end = capsule->halfLength * axes.col(1).cwiseAbs();
        return grown({-end, end}, capsule->radius);
    }
    if (const auto* cylinder = std::get_if<Cylinder>(&convex)) {
        const Vec3 sines = (axes.col(0).cwiseAbs2() + axes.col(2).cwiseAbs2()).cwiseSqrt();
        return symmetricBox(cylinder->halfHeight * axes.col(1).cwiseAbs() + cylinder->radius * sines);
    }
    if (const auto* hull = std::get_if<Hull>(&convex)) {
        if (hull->isBox) return symmetricBox(axes.cwiseAbs() * hull->bounds.max());
        if (hull->vertices.size() <= tuning::exactBoundsMaxVertices)
            return boundsOfRotated(hull->vertices, axes);
    }
    return rotated(boundsOf(convex), Quat(axes));
}

}  // namespace nwphx
