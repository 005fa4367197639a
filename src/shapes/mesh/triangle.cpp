#include "shapes/mesh/triangle.hpp"

#include "shapes/tuning.hpp"

namespace nwphx {

float edgeCosineBetween(const Vec3d& from, const Vec3d& to, const Vec3d& own, const Vec3d& other) {
    const Vec3d edge = to - from;
    const Vec3d facing = edge.cross(own - from);
    const Vec3d otherFacing = (other - from).cross(edge);
    const double alike = facing.dot(otherFacing);
    const bool isConcave = facing.dot(other - from) >= 0;
    if (isConcave && alike > 0) return internalEdge;

    // The two sides of a wall are no neighbours: rounding alone would decide whether they are convex.
    const double cosine = alike / std::sqrt(facing.squaredNorm() * otherFacing.squaredNorm());
    if (!(cosine > tuning::foldedEdgeCosine)) return boundaryEdge;
    return isConcave ? internalEdge : std::min(static_cast<float>(cosine), internalEdge);
}

TriangleRay::TriangleRay(Ray& ray) : ray_(ray) {
    const Vec3d speeds = ray.delta.cwiseAbs();
    int along = speeds.y() > speeds.x() ? 1 : 0;
    if (speeds.z() > speeds[along]) along = 2;
    axes_ = {(along + 1) % 3, (along + 2) % 3, along};
    if (ray.delta[along] > 0) std::swap(axes_[0], axes_[1]);
    slopes_ = {ray.delta[axes_[0]] / ray.delta[along], ray.delta[axes_[1]] / ray.delta[along]};
}

bool TriangleRay::test(const TriangleCorners& corners) {
    const auto sheared = [this](const Vec3d& corner) {
        const Vec3d offset = corner - ray_.start;
        const double along = offset[axes_[2]];
        return Vec3d(offset[axes_[0]] - slopes_[0] * along, offset[axes_[1]] - slopes_[1] * along, along);
    };
    const auto side = [](const Vec3d& p, const Vec3d& q) { return p.x() * q.y() - p.y() * q.x(); };
    const Vec3d a = sheared(corners[0]);
    const Vec3d b = sheared(corners[1]);
    const Vec3d c = sheared(corners[2]);
    if (!(side(a, b) >= 0 && side(b, c) >= 0 && side(c, a) >= 0)) return false;

    const Vec3d area = areaVector(corners);
    const double closing = area.dot(ray_.delta);
    const Vec3d weights(side(b, c), side(c, a), side(a, b));
    if (!(closing < 0 && weights.sum() > 0)) return false;

    // The plane gives the exact fraction, but for a ray that runs almost within it.
    const double inverseSpeed = 1 / ray_.delta[axes_[2]];
    const Vec3d atCorners = Vec3d(a.z(), b.z(), c.z()) * inverseSpeed;
    const double onPlane = area.dot(corners[0] - ray_.start) / closing;
    const double tolerance = tuning::rayTriangleFractionTolerance * atCorners.cwiseAbs().maxCoeff();
    const double fraction =
        std::clamp(onPlane, atCorners.minCoeff() - tolerance, atCorners.maxCoeff() + tolerance);
    if (!(fraction >= 0 && fraction <= ray_.limit)) return false;
    ray_.limit = fraction;
    hitArea_ = area;
    return true;
}

std::optional<RayHit> TriangleRay::hit() const {
    if (!hitArea_) return std::nullopt;
    return RayHit{ray_.limit, (*hitArea_ * (1 / hitArea_->norm())).cast<float>()};
}

}  // namespace nwphx
