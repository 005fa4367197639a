// Sweeps the inner sphere of each convex part, which needs no rotation: if that stays on its side, the part
// does.
#include "world/dynamics/continuous.hpp"

#include "collision/collider.hpp"
#include "world/bodies/surfaces.hpp"
#include "world/contacts/predicted_motion.hpp"

namespace nwphx {
namespace {

/// The share of the sphere that must never enter anything. A body that is not swept cannot get so deep.
constexpr float coreShare = 1 - 2 * tuning::harmlessPenetration;

struct InnerSphere {
    Vec3 offset;  ///< from the centre of mass, in world axes
    float radius;
};

void clampAgainst(const World& world, StepProblem& solved, BodyId id, const InnerSphere& sphere,
                  BodyId obstacleId) {
    if (obstacleId == id || world.bodies[obstacleId].isParked()) return;
    const Surface surface = surfaceOf(world, id, obstacleId);
    if (!surface.collidable) return;

    const Body& body = world.bodies[id];
    const Body& obstacle = world.bodies[obstacleId];
    SolverBody& mover = solved.solverBodyOf(body);
    if (mover.pinched && obstacle.isKinematic()) return;
    const Vec3 displacement = displacementOf(body, obstacle);
    const Vec3 ofObstacle = obstacle.predicted.travels
                                ? kinematicTranslationAt(obstacle, body.centre())
                                : solved.solverBodyOf(obstacle).deltaPosition + displacement;
    const CollidableTriangles triangles(world, body, obstacle);

    // The delta position that keeps the sphere still, as the obstacle sees it.
    const Vec3 still = ofObstacle - (mover.deltaRotation * sphere.offset - sphere.offset);
    const Vec3 translation = mover.deltaPosition - still;
    const WorldPose start{body.centre() + (sphere.offset + displacement).cast<double>()};
    const auto sweep = [&](float radius) {
        const Shape shape{Shape::Geometry(std::in_place_type<Convex>, Sphere{radius}),
                          grown(Aabb(Vec3::Zero()), radius), radius, radius};
        return Collider::timeOfImpact(
            {shape, start, *obstacle.shape, obstacle.state.pose, translation, triangles.where(surface)},
            tuning::continuousSlop * radius);
    };
    const std::optional<float> coreHits = sweep(coreShare * sphere.radius);
    if (!coreHits) return;
    const float share = std::min(*coreHits, sweep(sphere.radius).value_or(1));
    mover.deltaPosition = still + translation * share;
    solved.clampedTravel[body.status.awakeIndex] += translation.norm() * (1 - share);
}

void clampPart(const World& world, StepProblem& solved, BodyId id, const Convex& convex, const Pose& part) {
    const Body& body = world.bodies[id];
    const SolverBody& mover = solved.solverBodyOf(body);
    const InnerSphere sphere{body.state.pose.rotation * (part * centroidOf(convex) - body.mass.centre),
                             innerRadiusOf(convex)};
    const auto path = [&] {
        return Vec3(mover.deltaPosition + mover.deltaRotation * sphere.offset - sphere.offset);
    };
    if (!body.predicted.penetratesDeeply && path().norm() < tuning::harmlessPenetration * sphere.radius)
        return;
    const auto pathBounds = [&] {
        return swept(placed(grown(Aabb(sphere.offset), sphere.radius), body.centre()), path());
    };
    const auto clamp = [&](std::uint32_t item) {
        clampAgainst(world, solved, id, sphere, static_cast<BodyId>(item));
    };
    if (body.settings.continuous) world.dynamicTree.query(pathBounds(), clamp);
    world.staticTree.query(pathBounds(), clamp);
}

void clampBody(const World& world, StepProblem& solved, BodyId id) {
    const Body& body = world.bodies[id];
    assert(body.isSimulated());
    SolverBody& mover = solved.solverBodyOf(body);
    mover.deltaPosition = clampedLength(mover.deltaPosition, 2 * tuning::maxSpeed * solved.seconds);
    if (!std::isfinite(mover.deltaRotation.squaredNorm())) mover.deltaRotation = Quat::Identity();

    const auto* compound = std::get_if<Compound>(&body.shape->geometry);
    const float arc =
        compound != nullptr ? 2 * mover.deltaRotation.vec().norm() * body.extent.outerRadius : 0;
    if (!body.predicted.penetratesDeeply &&
        mover.deltaPosition.norm() + arc < tuning::harmlessPenetration * body.shape->innerRadius)
        return;
    if (compound != nullptr) {
        for (const Part& part : compound->parts()) clampPart(world, solved, id, *part.convex, part.pose);
    } else if (const auto* convex = std::get_if<Convex>(&body.shape->geometry)) {
        clampPart(world, solved, id, *convex, {});
    }
}

}  // namespace

// A body in continuous mode reads where the others end up, so those come last, one at a time.
void clampMotion(const World& world, StepProblem& solved, TaskPool& tasks) {
    std::atomic<bool> anyContinuous = false;
    tasks.forChunks(0, static_cast<int>(world.awake.size()), tuning::bodiesPerChunk, [&](int begin, int end) {
        for (const BodyId id : std::span(world.awake).subspan(begin, end - begin)) {
            world.bodies[id].settings.continuous ? anyContinuous.store(true, std::memory_order_relaxed)
                                                 : clampBody(world, solved, id);
        }
    });
    if (!anyContinuous) return;
    for (const BodyId id : world.awake) {
        if (world.bodies[id].settings.continuous) clampBody(world, solved, id);
    }
}

}  // namespace nwphx
