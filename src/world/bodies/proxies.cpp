#include "world/bodies/proxies.hpp"

namespace nwphx {
namespace {

AabbTree& treeOf(World& world, const Proxy& proxy) {
    return proxy.inStaticTree ? world.staticTree : world.dynamicTree;
}

Aabb tightBoundsOf(const Body& body) {
    const auto* convex = std::get_if<Convex>(&body.shape->geometry);
    const Quat& rotation = body.state.pose.rotation;
    return placed(convex != nullptr ? rotatedBounds(*convex, rotation.toRotationMatrix())
                                    : rotated(body.shape->bounds, rotation),
                  body.state.pose.position);
}

float fatMarginOf(const Body& body) {
    return body.isDynamic() ? tuning::fatAabbMargin * body.extent.outerRadius : 0;
}

Aabb fatAabbOf(const Body& body) {
    const Vec3 ahead = clampedLength(tuning::fatAabbLookAhead * body.predicted.translation,
                                     tuning::fatAabbLookAhead * body.extent.outerRadius);
    return swept(grown(body.proxy.swept, fatMarginOf(body)), ahead);
}

}  // namespace

void addProxy(World& world, BodyId id, bool inStaticTree) {
    Body& body = world.bodies[id];
    const Aabb bounds = tightBoundsOf(body);
    Proxy proxy{.swept = bounds,
                .fat = bounds,
                .bounds = bounds,
                .groups = groupsOf(world, id),
                .inStaticTree = inStaticTree};
    if (body.status.enabled && !body.shape->is<NullShape>()) {
        proxy.leaf = treeOf(world, proxy).insert(bounds, static_cast<std::uint32_t>(id), proxy.groups.group);
        proxy.moved = true;
    }
    body.proxy = proxy;
    ++world.revisions.proxies;
}

void removeProxy(World& world, Proxy& proxy) {
    if (proxy.leaf != AabbTree::Leaf::None) treeOf(world, proxy).remove(proxy.leaf);
    ++world.revisions.proxies;
    proxy.leaf = AabbTree::Leaf::None;
    proxy.moved = proxy.incomplete = proxy.clumped = false;
}

void updateProxyGroups(World& world, BodyId id) {
    Proxy& proxy = world.bodies[id].proxy;
    proxy.groups = groupsOf(world, id);
    if (proxy.leaf == AabbTree::Leaf::None) return;
    treeOf(world, proxy).setGroups(proxy.leaf, proxy.groups.group);
    proxy.moved = true;
}

void updateBounds(Body& body) {
    body.state.centre = body.state.pose * body.mass.centre;
    body.proxy.bounds = body.proxy.swept = tightBoundsOf(body);
}

void updateProxy(World& world, Body& body) {
    if (!body.proxy.inStaticTree) ++world.revisions.proxies;
    if (!body.proxy.fat.contains(body.proxy.bounds)) fitFatAabb(world, body);
}

bool fatAabbFits(const Body& body) {
    const Proxy& proxy = body.proxy;
    return proxy.leaf == AabbTree::Leaf::None ||
           (proxy.fat.contains(proxy.swept) &&
            grown(fatAabbOf(body), 2 * fatMarginOf(body)).contains(proxy.fat));
}

void fitFatAabb(World& world, Body& body) {
    if (fatAabbFits(body)) return;
    Proxy& proxy = body.proxy;
    proxy.fat = fatAabbOf(body);
    proxy.moved = true;
    treeOf(world, proxy).move(proxy.leaf, proxy.fat);
}

}  // namespace nwphx
