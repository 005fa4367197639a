#include "world/ray_cast.hpp"

#include "shapes/ray.hpp"

namespace nwphx {

namespace {

constexpr std::size_t leastRaysForIndex = 256;

void buildIndex(const World& world, RayIndex& index) try {
    std::vector<Aabb> boxes;
    index.built = false;
    index.bodies.clear();
    world.bodies.forEach([&](BodyId id) {
        const Proxy& proxy = world.bodies[id].proxy;
        if (proxy.inStaticTree || proxy.leaf == BoxTree::Leaf::None) return;
        boxes.push_back(grown(proxy.bounds, 1e-4F * world.bodies[id].extent.reach));
        index.bodies.push_back(id);
    });
    index.tree = Bvh(boxes);
    index.built = true;
} catch (const std::bad_alloc&) {
    // Rays work without it.
}

/// Whether the ray's line misses the ball that holds the body.
bool passesClear(const Ray& ray, const Body& body) {
    const Vec3d offset = body.centre() - ray.start;
    const double reach = 1.001 * body.extent.reach + 1e-6 * offset.lpNorm<1>();
    return !body.isStatic() &&
           offset.cross(ray.delta).squaredNorm() > square(reach) * ray.delta.squaredNorm();
}

/// Scenery is seldom turned, and then needs no matrix.
Ray rayInFrame(const Ray& ray, const WorldPose& pose) {
    if (pose.rotation.vec() == Vec3::Zero()) return {ray.start - pose.position, ray.delta, ray.limit};
    const Mat3d toLocal = pose.rotation.cast<double>().normalized().conjugate().toRotationMatrix();
    return {toLocal * (ray.start - pose.position), toLocal * ray.delta, ray.limit};
}

}  // namespace

std::optional<BodyHit> castRay(World& world, const Vec3d& start, const Vec3d& end,
                               const QueryFilter* filter) {
    if (start == end) return std::nullopt;
    Ray ray{start, end - start};
    std::optional<BodyHit> nearest;
    const auto test = [&](std::uint32_t item) {
        const auto id = static_cast<BodyId>(item);
        const Body& body = world.bodies[id];
        if (passesClear(ray, body) || !body.visibleToRays) return;
        if (filter != nullptr ? !filter->finds(id, body) : body.trigger) return;
        const auto hit = castRay(*body.shape, rayInFrame(ray, body.pose));
        if (!hit) return;
        ray.limit = hit->fraction;
        nearest = {id, start + ray.delta * hit->fraction, body.pose.rotation * hit->normal,
                   hit->material == bodyMaterial ? body.material : hit->material};
    };
    world.staticTree.castRay(ray, test);
    RayIndex& index = world.workspace.rayIndex;
    if (index.raysSinceChange++ == leastRaysForIndex + world.bodies.size()) buildIndex(world, index);
    if (index.built) {
        index.tree.castRay(ray,
                           [&](std::uint32_t item) { test(static_cast<std::uint32_t>(index.bodies[item])); });
    } else {
        world.dynamicTree.castRay(ray, test);
    }
    return nearest;
}

}  // namespace nwphx
