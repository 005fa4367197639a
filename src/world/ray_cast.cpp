#include "world/ray_cast.hpp"

#include "shapes/ray.hpp"

namespace nwphx {

std::optional<BodyHit> castRay(const World& world, const Vec3d& start, const Vec3d& end) {
    if (start == end) return std::nullopt;
    Ray ray{start, end - start};
    std::optional<BodyHit> nearest;
    const auto test = [&](std::uint32_t item) {
        const auto id = static_cast<BodyId>(item);
        const Body& body = world.bodies[id];
        if (!body.visibleToRays) return;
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
