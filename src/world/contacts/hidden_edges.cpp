// The speculative sweep follows a straight line. Where flush pieces curve upward, that line runs under the
// surface, and meets the edge or the buried side of a piece ahead. Two rays, just before and just beyond the
// point that is met, tell such a seam from a step.
#include "world/contacts/hidden_edges.hpp"

#include "collision/tuning.hpp"
#include "world/bodies/surfaces.hpp"

namespace nwphx {
namespace {

struct SurfacePoint {
    Vec3d position;
    Vec3d normal;
};

std::optional<SurfacePoint> probeSurface(const Body& body, const Vec3d& start, const Vec3d& delta) {
    const Eigen::Quaterniond rotation = body.state.pose.rotation.cast<double>().normalized();
    const Ray ray{rotation.conjugate() * (start - body.state.pose.position), rotation.conjugate() * delta};
    const std::optional<RayHit> hit = castRay(*body.shape, ray);
    if (!hit || !(hit->fraction > 0)) return std::nullopt;
    return SurfacePoint{start + hit->fraction * delta, rotation * hit->normal.cast<double>()};
}

/// The middle of the manifold on B's surface, from A's origin.
Vec3 middleOnB(const Manifold& manifold) {
    Vec3 sum = Vec3::Zero();
    for (const ManifoldPoint& point : manifold.points)
        sum += point.position - point.separation * manifold.normal;
    return sum / static_cast<float>(manifold.points.size()) + manifold.sweepOffset -
           manifold.normal * manifold.normal.dot(manifold.sweepOffset);
}

}  // namespace

std::optional<WorldPose> faceBeyondSeam(const World& world, const Contact& contact, const Manifold& manifold,
                                        const Vec3d& origin, const Vec3& motion) {
    const Body& a = world.bodies[contact.a];
    const Body& b = world.bodies[contact.b];
    if (!(-manifold.normal.dot(motion) > tuning::minClosingTranslation * contact.touchDistance))
        return std::nullopt;
    const auto isPiece = [&](BodyId id) {
        return id == contact.b ? b.shape->is<Compound>() : !world.bodies[id].isDynamic();
    };
    if (b.shape->is<Floor>() || std::ranges::none_of(a.links.neighbours, isPiece)) return std::nullopt;

    // The rays come down from the side on which A passes.
    const Vec3d point = origin + middleOnB(manifold).cast<double>();
    const Vec3d forward = motion.cast<double>().normalized();
    const Vec3d up = forward.cross(a.centre() - point).cross(forward).normalized();
    if (up.isZero(0)) return std::nullopt;
    const PairScale scale(a, b);
    const Vec3d above = point + scale.size * up;
    const Vec3d aside = scale.speculativeMargin() * forward;
    const Vec3d down = -2 * scale.size * up;

    const Vec3d normal = manifold.normal.cast<double>();
    const std::optional<SurfacePoint> beyond = probeSurface(b, above + aside, down);
    if (!beyond || (beyond->normal - normal).dot(forward) < tuning::activeEdgeTolerance) return std::nullopt;

    // The neighbour hides the edge if it rises through the manifold's plane, and reaches that of the face.
    const auto hides = [&](BodyId id) {
        if (!isPiece(id)) return false;
        const std::optional<SurfacePoint> before = probeSurface(world.bodies[id], above - aside, down);
        return before &&
               normal.dot(before->position - point) >
                   tuning::activeEdgeTolerance * scale.speculativeMargin() &&
               beyond->normal.dot(before->position - beyond->position) > -contact.touchDistance &&
               surfaceOf(world, contact.a, id).collidable;
    };
    if (std::ranges::none_of(a.links.neighbours, hides)) return std::nullopt;

    Mat3 axes;
    axes.col(1) = beyond->normal.cast<float>();
    axes.col(0) = perpendicular(axes.col(1));
    axes.col(2) = axes.col(0).cross(axes.col(1));
    return WorldPose{beyond->position, Quat(axes).normalized()};
}

}  // namespace nwphx
