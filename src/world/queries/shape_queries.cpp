#include "world/queries/shape_queries.hpp"

#include "collision/query/overlap.hpp"
#include "collision/query/shape_cast.hpp"

namespace nwphx {
namespace {

/// Calls `visit(id, body)` for each body of the filter's whose bounds meet the shape's.
template <class Visit>
void visitBodiesAround(const World& world, const QueryShape& shape, const Vec3d& centre,
                       const QueryFilter& filter, const Visit& visit) {
    const Vec3 halfSizes = shape.halfBounds();
    const Aabb box = placed({-halfSizes, halfSizes}, centre);
    for (const AabbTree* tree : {&world.staticTree, &world.dynamicTree}) {
        tree->query(box, [&](std::uint32_t item) {
            const auto id = static_cast<BodyId>(item);
            const Body& body = world.bodies[id];
            if (overlap(body.proxy.bounds, box) && filter.finds(id, body)) visit(id, body);
        });
    }
}

std::optional<SweepHit> sweepOneLeg(const World& world, const QueryShape& shape, const Vec3d& start,
                                    const Vec3d& end, const QueryFilter& filter) {
    if (start == end) return std::nullopt;
    ShapeCast cast(shape, start, end);
    visitBodiesAround(world, shape, start, filter, [&](BodyId /*id*/, const Body& body) {
        cast.findRestingPlanes(*body.shape, body.state.pose);
    });

    Ray path{start, end - start};
    BodyId nearest = BodyId::None;
    for (const AabbTree* tree : {&world.staticTree, &world.dynamicTree}) {
        tree->castBox(path, shape.halfBounds(), [&](std::uint32_t item) {
            const auto id = static_cast<BodyId>(item);
            const Body& body = world.bodies[id];
            if (filter.finds(id, body) && cast.castAgainst(*body.shape, body.state.pose)) nearest = id;
            path.limit = cast.maxFraction();
        });
    }
    const std::optional<CastHit>& hit = cast.hit();
    if (!hit) return std::nullopt;
    return SweepHit{nearest,
                    hit->distance,
                    start + hit->distance * path.delta.normalized(),
                    hit->point,
                    hit->normal.cast<float>(),
                    hit->material == bodyMaterial ? world.bodies[nearest].settings.material : hit->material};
}

}  // namespace

// Even a double is too coarse for a hit that is very far off, so the sweep is taken up again from nearer by.
std::optional<SweepHit> sweepShape(const World& world, const QueryShape& shape, const Vec3d& start,
                                   const Vec3d& end, const QueryFilter& filter) {
    constexpr int maxLegs = 6;
    constexpr double lastShare = 1e-6;
    Vec3d from = start;
    std::optional<SweepHit> hit = sweepOneLeg(world, shape, from, end, filter);
    for (int leg = 1; leg < maxLegs && hit && lastShare * hit->distance > shape.magnitude; ++leg) {
        from = hit->stop + lastShare * (from - hit->stop);
        hit = sweepOneLeg(world, shape, from, end, filter);
    }
    if (hit) hit->distance += (from - start).norm();
    return hit;
}

void findOverlaps(const World& world, const QueryShape& shape, const Vec3d& centre, const QueryFilter& filter,
                  std::vector<BodyId>& found) {
    found.clear();
    visitBodiesAround(world, shape, centre, filter, [&](BodyId id, const Body& body) {
        if (overlaps(shape, centre, *body.shape, body.state.pose)) found.push_back(id);
    });
}

}  // namespace nwphx
