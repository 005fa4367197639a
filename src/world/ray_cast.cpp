#include "world/ray_cast.hpp"

#include "shapes/ray.hpp"

namespace nwphx {

namespace {

/// Whether the ray's line misses the ball that holds the body.
bool passesClear(const Ray& ray, const Body& body) {
    const Vec3d offset = body.centre() - ray.start;
    const double reach = 1.001 * body.extent.reach + 1e-6 * offset.lpNorm<1>();
    return !body.isStatic() &&
           offset.cross(ray.delta).squaredNorm() > square(reach) * ray.delta.squaredNorm();
}

}  // namespace

std::optional<BodyHit> castRay(const World& world, const Vec3d& start, const Vec3d& end) {
    if (start == end) return std::nullopt;
    Ray ray{start, end - start};
    std::optional<BodyHit> nearest;
    const auto test = [&](std::uint32_t item) {
        const auto id = static_cast<BodyId>(item);
        const Body& body = world.bodies[id];
        if (passesClear(ray, body) || !body.visibleToRays) return;
        const Mat3d toLocal = body.pose.rotation.cast<double>().normalized().conjugate().toRotationMatrix();
        const auto hit =
            castRay(*body.shape, {toLocal * (start - body.pose.position), toLocal * ray.delta, ray.limit});
        if (!hit) return;
        ray.limit = hit->fraction;
        nearest = {id, start + ray.delta * hit->fraction, body.pose.rotation * hit->normal};
    };
    world.staticTree.castRay(ray, test);
    world.dynamicTree.castRay(ray, test);
    return nearest;
}

}  // namespace nwphx
