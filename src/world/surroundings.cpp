#include "world/surroundings.hpp"

#include <algorithm>

#include "world/surfaces.hpp"

namespace nwphx {
namespace {

/// The Y of a normal, below which a touch is one with a wall.
constexpr float leastUpness = 0.02F;

Vec3 groundVelocityAt(const Body& ground, const Vec3d& point) {
    return ground.isStatic() || ground.isMoving() ? finiteOrZero(ground.velocityAt(point)) : Vec3::Zero();
}

}  // namespace

Surroundings::Surroundings(World& world, BodyId id)
    : world_(world), id_(id), body_(world.bodies[id]), character_(world.characters.at(id)) {
    if (world.workspace.patches.empty()) world.workspace.patches.emplace_back();
}

/// Calls `visit(id, filter)` for the bodies that the character collides with. `box` is measured from its
/// feet.
template <class Visit>
void Surroundings::forEachNear(const Aabb& box, Visit visit) const {
    const Aabb inWorld = placed(box, body_.pose.position);
    const auto meet = [&](std::uint32_t item) {
        const auto other = static_cast<BodyId>(item);
        if (!world_.bodies[other].proxy.bounds.intersects(inWorld)) return;
        const Surface surface = surfaceOf(world_, id_, other);
        if (surface.collidable)
            visit(other, CollidableTriangles(world_, body_, world_.bodies[other]).where(surface));
    };
    world_.staticTree.query(inWorld, meet);
    world_.dynamicTree.query(inWorld, meet);
}

template <class Visit>
void Surroundings::forEachPair(const Vec3& place, const Vec3& motion, Visit visit) const {
    const WorldPose pose{body_.pose.position + place.cast<double>()};
    forEachNear(swept(grown(body_.shape->bounds.translated(place), nearness()), motion),
                [&](BodyId other, const TriangleFilter* filter) {
                    visit(other, ShapePair{*body_.shape, pose, *world_.bodies[other].shape,
                                           world_.bodies[other].pose, motion, filter});
                });
}

std::span<const Obstacle> Surroundings::look(const Vec3& place, const Vec3& motion) {
    std::vector<Obstacle>& obstacles = world_.workspace.obstacles;
    PatchWorkspace& workspace = world_.workspace.patches.front();
    obstacles.clear();
    forEachPair(place, motion, [&](BodyId other, const ShapePair& pair) {
        workspace.collider.collide(pair, nearness(), graze(), workspace.manifolds);
        for (const Manifold& patch : workspace.manifolds) {
            const float gap = gapOf(patch);
            Vec3 sum = Vec3::Zero();
            float count = 0;
            for (const ManifoldPoint& point : patch.points) {
                if (point.separation > gap + graze()) continue;
                sum += point.position;
                ++count;
            }
            const Vec3 point =
                place + sum / count + patch.travel - patch.normal * (gap + patch.normal.dot(patch.travel));
            if (point.allFinite()) obstacles.push_back({patch.normal, gap, point, other, patch.material});
        }
    });
    return obstacles;
}

Vec3 Surroundings::safePart(const Vec3& place, const Vec3& motion) const {
    float share = 1;
    if (motion.isZero(0)) return motion;
    forEachPair(place, motion, [&](BodyId /*other*/, const ShapePair& pair) {
        share = std::min(share, Collider::sweep(pair, nearness()).value_or(1));
    });
    return motion * share;
}

Surroundings::Climb Surroundings::climbToPlane(const Vec3& place, const Vec3& direction, float distance) {
    Climb climb{distance, {}};
    for (const Obstacle& obstacle : look(place, distance * direction)) {
        const float closing = -obstacle.normal.dot(direction);
        const float gap = std::max(obstacle.gap, 0.0F);
        const bool grazes = closing < leastUpness && closing * climb.distance < gap + graze();
        if (!grazes && closing * climb.distance > gap) climb = {gap / closing, obstacle};
    }
    return climb;
}

// The plane of an edge that it meets at a slant stops it early, so it looks again from there.
Surroundings::Climb Surroundings::climb(const Vec3& place, float height) {
    constexpr int mostRounds = 8;
    const Vec3 direction = std::copysign(1.0F, height) * Vec3::UnitY();
    Climb climb{0, {}};
    for (int round = 0; round < mostRounds; ++round) {
        const Climb further =
            climbToPlane(place + climb.distance * direction, direction, std::abs(height) - climb.distance);
        climb = {climb.distance + further.distance, further.stop};
        if (!further.stop || further.distance < graze()) break;
    }
    if (climb.distance < graze()) return climb;
    const float safe = safePart(place, direction * climb.distance).norm();
    return safe < climb.distance - graze() ? Climb{safe, {}} : climb;
}

std::optional<RayHit> Surroundings::floorUnder(const Vec3& point, float depth) const {
    std::optional<RayHit> nearest;
    const Vec3 down = -depth * Vec3::UnitY();
    forEachNear(swept(Aabb(point), down), [&](BodyId other, const TriangleFilter* /*filter*/) {
        const WorldPose& pose = world_.bodies[other].pose;
        const Ray ray{pose.toLocal(body_.pose.position + point.cast<double>()),
                      (pose.rotation.conjugate() * down).cast<double>(), nearest ? nearest->fraction : 1};
        if (const std::optional<RayHit> hit = castRay(*world_.bodies[other].shape, ray)) {
            nearest = hit;
            nearest->normal = pose.rotation * hit->normal;
        }
    });
    return nearest;
}

Foothold Surroundings::standOn(const Obstacle& obstacle, const Vec3& normal, const Vec3& place) const {
    const Body& ground = world_.bodies[obstacle.body];
    return {.body = obstacle.body,
            .tag = ground.tag,
            .material = materialOn(ground, obstacle.material),
            .normal = normal,
            .upness = obstacle.normal.y(),
            .height = obstacle.point.y() - place.y(),
            .risingSpeed = groundVelocityAt(ground, body_.pose.position + obstacle.point.cast<double>()).y(),
            .feet = body_.pose.position + place.cast<double>()};
}

// A round foot meets the edge of a step as steeply as it would a slope. Rays tell them apart: a step is flat
// just past its edge, and has a floor not far below it on this side.
std::optional<Foothold> Surroundings::footholdOn(const Obstacle& obstacle, const Vec3& place) const {
    const Vec3& normal = obstacle.normal;
    if (normal.y() >= character_.slopeCosine) return standOn(obstacle, normal, place);
    if (normal.y() < leastUpness) return std::nullopt;

    const Vec3 aside = Vec3(normal.x(), 0, normal.z()).normalized() * (0.05F * character_.radius);
    const float headroom = 0.3F * character_.radius;
    const std::optional<RayHit> top =
        floorUnder(obstacle.point - aside + headroom * Vec3::UnitY(), 2 * headroom);
    if (!top || top->normal.y() < character_.slopeCosine) return std::nullopt;

    const float depth = character_.stepHeight + nearness();
    const bool isStep = floorUnder(obstacle.point + aside, depth) ||
                        floorUnder({place.x(), obstacle.point.y(), place.z()}, depth);
    return isStep ? std::optional(standOn(obstacle, top->normal, place)) : std::nullopt;
}

Foothold Surroundings::findFoothold() {
    std::vector<MoveBound>& touches = world_.workspace.moveBounds;
    touches.clear();
    Foothold best{.upness = 0};
    std::optional<Obstacle> steepest;
    for (const Obstacle& obstacle : look(Vec3::Zero(), Vec3::Zero())) {
        const Vec3 ground = groundVelocityAt(world_.bodies[obstacle.body],
                                             body_.pose.position + obstacle.point.cast<double>());
        const bool parts = obstacle.normal.dot(body_.velocity - ground) > character_.radius;
        if (obstacle.gap > nearness() || parts) continue;
        touches.push_back({obstacle.normal, 0});
        if (obstacle.normal.y() > leastUpness && (!steepest || obstacle.normal.y() < steepest->normal.y()))
            steepest = obstacle;
        if (obstacle.normal.y() > best.upness) best = footholdOn(obstacle, Vec3::Zero()).value_or(best);
    }
    if (best.body != BodyId::None) return best;

    // Between two steep slopes it stands too, if the groove is flat enough. Else it could never jump out.
    const bool wedged =
        steepest && nearestMove(-Vec3::UnitY(), touches).squaredNorm() <= 1 - square(character_.slopeCosine);
    return wedged ? standOn(*steepest, steepest->normal, Vec3::Zero()) : Foothold{};
}

}  // namespace nwphx
