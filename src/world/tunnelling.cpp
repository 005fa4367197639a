// Sweeps the ball inside each convex part, which needs no rotation: if that stays on its side, the part does.
#include "world/tunnelling.hpp"

#include "world/patches.hpp"
#include "world/pose_problem.hpp"
#include "world/surfaces.hpp"

namespace nwphx {
namespace {

/// The share of the ball that must never enter anything. A body that is not watched cannot get so deep.
constexpr float coreShare = 1 - 2 * harmlessDepth;

struct InnerBall {
    Vec3 lever;  ///< from the centre of mass, in world axes
    float radius;
};

void stopAt(World& world, BodyId id, const InnerBall& ball, BodyId obstacleId) {
    if (obstacleId == id) return;
    const Surface surface = surfaceOf(world, id, obstacleId);
    if (!surface.collidable) return;

    std::vector<SolverBody>& solved = world.workspace.problem.bodies;
    SolverBody& mover = solved[slotOf(world, id)];
    const Body& obstacle = world.bodies[obstacleId];
    const Vec3 shove = shoveOf(world.bodies[id], obstacle);
    const Vec3 carried = obstacle.flight.driven ? drivenMotionAt(obstacle, world.bodies[id].centre())
                                                : solved[slotOf(world, obstacleId)].shift + shove;
    const CollidableTriangles triangles(world, world.bodies[id], obstacle);

    const Vec3 stay =
        carried - (mover.turn * ball.lever - ball.lever);  // the shift that keeps the ball in place
    const Vec3 motion = mover.shift - stay;
    const WorldPose start{world.bodies[id].centre() + (ball.lever + shove).cast<double>()};
    const auto sweep = [&](float radius) {
        const Shape shape{Shape::Geometry(std::in_place_type<Convex>, Sphere{radius}),
                          grown(Aabb(Vec3::Zero()), radius), radius, radius};
        return Collider::sweep(
            {shape, start, *obstacle.shape, obstacle.pose, motion, triangles.where(surface)}, 1e-4F * radius);
    };
    const std::optional<float> coreHits = sweep(coreShare * ball.radius);
    if (!coreHits) return;
    const float share = std::min(*coreHits, sweep(ball.radius).value_or(1));
    mover.shift = stay + motion * share;
}

void stopBall(World& world, BodyId id, const Convex& convex, const Pose& part) {
    const Body& body = world.bodies[id];
    const SolverBody& mover = world.workspace.problem.bodies[slotOf(world, id)];
    const InnerBall ball{body.pose.rotation * (part * centroidOf(convex) - body.massCentre),
                         innerRadiusOf(convex)};
    const auto pathBox = [&] {
        const Aabb start = placed(grown(Aabb(ball.lever), ball.radius), body.centre());
        return swept(start, mover.shift + mover.turn * ball.lever - ball.lever);
    };
    const auto stop = [&](std::uint32_t item) { stopAt(world, id, ball, static_cast<BodyId>(item)); };
    if (body.continuous) world.dynamicTree.query(pathBox(), stop);
    world.staticTree.query(pathBox(), stop);
}

void stopBody(World& world, BodyId id) {
    const Body& body = world.bodies[id];
    SolverBody& mover = world.workspace.problem.bodies[slotOf(world, id)];
    mover.shift = clampedLength(mover.shift, 2 * greatestSpeed * world.workspace.problem.seconds);
    if (!std::isfinite(mover.turn.squaredNorm())) mover.turn = Quat::Identity();

    const auto* compound = std::get_if<Compound>(&body.shape->geometry);
    const float turning = compound != nullptr ? 2 * mover.turn.vec().norm() * body.extent.reach : 0;
    if (!body.flight.crushed && mover.shift.norm() + turning < harmlessDepth * body.shape->innerRadius)
        return;
    if (compound != nullptr) {
        for (const Part& part : compound->parts()) stopBall(world, id, *part.convex, part.pose);
    } else if (const auto* convex = std::get_if<Convex>(&body.shape->geometry)) {
        stopBall(world, id, *convex, {});
    }
}

}  // namespace

// A body in continuous mode reads where the others end up, so those come last, one at a time.
void stopTunnelling(World& world) {
    std::atomic<bool> anyContinuous = false;
    world.workspace.crew.forPieces(
        0, static_cast<int>(world.awake.size()), bodiesInPiece, [&](int begin, int end) {
            for (const BodyId id : std::span(world.awake).subspan(begin, end - begin)) {
                world.bodies[id].continuous ? anyContinuous.store(true, std::memory_order_relaxed)
                                            : stopBody(world, id);
            }
        });
    if (!anyContinuous) return;
    for (const BodyId id : world.awake) {
        if (world.bodies[id].continuous) stopBody(world, id);
    }
}

}  // namespace nwphx
