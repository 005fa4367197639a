#include "world/character/surroundings.hpp"

#include <algorithm>

#include "world/bodies/surfaces.hpp"

namespace nwphx {
namespace {

Vec3 groundVelocityAt(const Body& ground, const Vec3d& point) {
    return !ground.isDynamic() || ground.isSimulated() ? finiteOrZero(ground.velocityAt(point))
                                                       : Vec3::Zero();
}

}  // namespace

Surroundings::Surroundings(const World& world, BodyId id, CharacterScratch& scratch)
    : world_(world),
      scratch_(scratch),
      id_(id),
      body_(world.bodies[id]),
      character_(world.characters.at(id)) {}

/// Calls `visit(id, filter)` for the bodies that the character collides with. `box` is measured from its
/// feet.
template <class Visit>
void Surroundings::forEachNear(const Aabb& box, Visit visit) const {
    const Aabb inWorld = placed(box, body_.state.pose.position);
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
    const WorldPose pose{body_.state.pose.position + place.cast<double>()};
    forEachNear(swept(grown(body_.shape->bounds.translated(place), skin()), motion),
                [&](BodyId other, const TriangleFilter* filter) {
                    visit(other, ShapePair{*body_.shape, pose, *world_.bodies[other].shape,
                                           world_.bodies[other].state.pose, motion, filter});
                });
}

std::span<const Obstacle> Surroundings::look(const Vec3& place, const Vec3& motion) {
    std::vector<Obstacle>& obstacles = scratch_.obstacles;
    obstacles.clear();
    forEachPair(place, motion, [&](BodyId other, const ShapePair& pair) {
        scratch_.collider.collide(pair, skin(), ghostTolerance(), scratch_.manifolds);
        for (const Manifold& manifold : scratch_.manifolds) {
            const float gap = minSeparationOf(manifold);
            Vec3 sum = Vec3::Zero();
            float count = 0;
            for (const ManifoldPoint& point : manifold.points) {
                if (point.separation > gap + ghostTolerance()) continue;
                sum += point.position;
                ++count;
            }
            const Vec3 point = place + sum / count + manifold.sweepOffset -
                               manifold.normal * (gap + manifold.normal.dot(manifold.sweepOffset));
            if (point.allFinite())
                obstacles.push_back({manifold.normal, gap, point, other, manifold.material});
        }
    });
    return obstacles;
}

Vec3 Surroundings::safePart(const Vec3& place, const Vec3& motion) const {
    float share = 1;
    if (motion.isZero(0)) return motion;
    forEachPair(place, motion, [&](BodyId /*other*/, const ShapePair& pair) {
        share = std::min(share, Collider::timeOfImpact(pair, skin()).value_or(1));
    });
    return motion * share;
}

Surroundings::Climb Surroundings::climbToPlane(const Vec3& place, const Vec3& direction, float distance) {
    Climb climb{distance, {}};
    for (const Obstacle& obstacle : look(place, distance * direction)) {
        const float closing = -obstacle.normal.dot(direction);
        const float gap = std::max(obstacle.separation, 0.0F);
        const bool isGhost =
            closing < tuning::minFloorNormalY && closing * climb.distance < gap + ghostTolerance();
        if (!isGhost && closing * climb.distance > gap) climb = {gap / closing, obstacle};
    }
    return climb;
}

// The plane of an edge that it meets at a slant stops it early, so it looks again from there.
Surroundings::Climb Surroundings::climb(const Vec3& place, float height) {
    const Vec3 direction = std::copysign(1.0F, height) * Vec3::UnitY();
    Climb climb{0, {}};
    for (int i = 0; i < tuning::maxClimbIterations; ++i) {
        const Climb further =
            climbToPlane(place + climb.distance * direction, direction, std::abs(height) - climb.distance);
        climb = {climb.distance + further.distance, further.stop};
        if (!further.stop || further.distance < ghostTolerance()) break;
    }
    if (climb.distance < ghostTolerance()) return climb;
    const float safe = safePart(place, direction * climb.distance).norm();
    return safe < climb.distance - ghostTolerance() ? Climb{safe, {}} : climb;
}

std::optional<RayHit> Surroundings::floorUnder(const Vec3& point, float depth) const {
    std::optional<RayHit> nearest;
    const Vec3 down = -depth * Vec3::UnitY();
    forEachNear(swept(Aabb(point), down), [&](BodyId other, const TriangleFilter* /*filter*/) {
        const WorldPose& pose = world_.bodies[other].state.pose;
        const Ray ray{pose.toLocal(body_.state.pose.position + point.cast<double>()),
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
    return {.body = {obstacle.body, ground.handle},
            .material = materialOn(ground, obstacle.material),
            .normal = normal,
            .contactNormalY = obstacle.normal.y(),
            .height = obstacle.point.y() - place.y(),
            .risingSpeed =
                groundVelocityAt(ground, body_.state.pose.position + obstacle.point.cast<double>()).y(),
            .feet = body_.state.pose.position + place.cast<double>()};
}

// A round foot meets the edge of a step as steeply as it would a slope. Rays tell them apart: a step is flat
// just past its edge, and has a floor not far below it on this side.
std::optional<Foothold> Surroundings::footholdOn(const Obstacle& obstacle, const Vec3& place) const {
    const Vec3& normal = obstacle.normal;
    if (normal.y() >= character_.slopeCosine) return standOn(obstacle, normal, place);
    if (normal.y() < tuning::minFloorNormalY) return std::nullopt;

    const Vec3 aside =
        Vec3(normal.x(), 0, normal.z()).normalized() * (tuning::stepProbeOffset * character_.radius);
    const float headroom = tuning::stepProbeHeight * character_.radius;
    const std::optional<RayHit> top =
        floorUnder(obstacle.point - aside + headroom * Vec3::UnitY(), 2 * headroom);
    if (!top || top->normal.y() < character_.slopeCosine) return std::nullopt;

    const float depth = character_.stepHeight + skin();
    const bool isStep = floorUnder(obstacle.point + aside, depth) ||
                        floorUnder({place.x(), obstacle.point.y(), place.z()}, depth);
    return isStep ? std::optional(standOn(obstacle, top->normal, place)) : std::nullopt;
}

Foothold Surroundings::findFoothold() {
    std::vector<CollisionPlane>& planes = scratch_.planes;
    planes.clear();
    Foothold best{.contactNormalY = 0};
    std::optional<Obstacle> steepest;
    for (const Obstacle& obstacle : look(Vec3::Zero(), Vec3::Zero())) {
        const Vec3 ground = groundVelocityAt(world_.bodies[obstacle.body],
                                             body_.state.pose.position + obstacle.point.cast<double>());
        const bool parts = obstacle.normal.dot(body_.state.velocity - ground) > character_.radius;
        if (obstacle.separation > skin() || parts) continue;
        planes.push_back({obstacle.normal, 0});
        if (obstacle.normal.y() > tuning::minFloorNormalY &&
            (!steepest || obstacle.normal.y() < steepest->normal.y()))
            steepest = obstacle;
        if (obstacle.normal.y() > best.contactNormalY)
            best = footholdOn(obstacle, Vec3::Zero()).value_or(best);
    }
    if (best.body.id != BodyId::None) return best;

    // Between two steep slopes it stands too, if the groove is flat enough. Else it could never jump out.
    const bool wedged =
        steepest && solvePlanes(-Vec3::UnitY(), planes).squaredNorm() <= 1 - square(character_.slopeCosine);
    return wedged ? standOn(*steepest, steepest->normal, Vec3::Zero()) : Foothold{};
}

}  // namespace nwphx
