#include "world/debug/debug_shapes.hpp"

#include "shapes/outline.hpp"

namespace nwphx {
namespace {

LineKind lineKindOf(const Body& body) {
    if (body.settings.trigger) return LineKind::Trigger;
    if (body.isKinematic()) return LineKind::Kinematic;
    if (!body.isDynamic()) return LineKind::Static;
    return body.status.activity == Activity::Awake ? LineKind::Awake : LineKind::Asleep;
}

void drawSolid(const Body& body, DebugDraw& draw) {
    const auto add = [&](const Convex& convex, const Pose& pose) {
        if (draw.isFull()) return;
        for (const OutlineSegment& segment : outlineOf(convex))
            draw.add(body.state.pose * (pose * segment.from), body.state.pose * (pose * segment.to),
                     lineKindOf(body));
    };
    if (const auto* convex = std::get_if<Convex>(&body.shape->geometry)) add(*convex, {});
    if (const auto* compound = std::get_if<Compound>(&body.shape->geometry)) {
        compound->tree().query(draw.boxIn(body.state.pose), [&](std::uint32_t index) {
            add(*compound->parts()[index].convex, compound->parts()[index].pose);
        });
    }
}

/// Draws those edges of a level or terrain that are further from the centre than `inner`, up to `outer`.
class GroundDrawer final : public TriangleVisitor {
public:
    GroundDrawer(const Body& body, float inner, float outer, DebugDraw& draw)
        : body_(body),
          axes_(body.state.pose.rotation.cast<double>().normalized().toRotationMatrix()),
          inner_(inner),
          outer_(outer),
          draw_(draw) {}

    void run() {
        Ray still{body_.state.pose.toLocal(draw_.centre), Vec3d::Zero()};
        const Vec3 halfSizes = Vec3::Constant(outer_);
        if (const auto* level = std::get_if<Level>(&body_.shape->geometry))
            level->findTriangles(still, halfSizes, *this);
        if (const auto* terrain = std::get_if<Terrain>(&body_.shape->geometry))
            terrain->findTriangles(still, halfSizes, *this);
    }

    // Two triangles run along their edge in opposite directions, which picks one of them to draw it.
    void visit(const Triangle& triangle) override {
        for (std::size_t edge = 0; edge < 3 && !draw_.isFull(); ++edge) {
            const Vec3d& start = triangle.corners[edge];
            const Vec3d& end = triangle.corners[(edge + 1) % 3];
            if (triangle.edgeCosines[edge] != boundaryEdge &&
                std::ranges::lexicographical_compare(end, start))
                continue;
            const Vec3d from = body_.state.pose.position + axes_ * start;
            const Vec3d to = body_.state.pose.position + axes_ * end;
            const double distance = draw_.distanceTo(from, to);
            if (distance > inner_ && distance <= outer_) draw_.add(from, to, lineKindOf(body_));
        }
    }

private:
    const Body& body_;
    Mat3d axes_;
    float inner_;
    float outer_;
    DebugDraw& draw_;
};

/// In rings that double, so that a full list loses what is furthest off, and never visits it.
void drawGrounds(const World& world, std::span<const BodyId> grounds, DebugDraw& draw) {
    constexpr int doublings = 8;
    double farthest = 0;
    for (const BodyId id : grounds) {
        const Body& body = world.bodies[id];
        farthest = std::max(farthest,
                            (body.state.pose.position - draw.centre).norm() + 2.0 * body.shape->outerRadius);
    }
    float inner = -1;
    for (int ring = -doublings; ring <= 0 && !draw.isFull(); ++ring) {
        const auto outer = static_cast<float>(std::ldexp(std::min<double>(farthest, draw.radius), ring));
        for (const BodyId id : grounds) GroundDrawer(world.bodies[id], inner, outer, draw).run();
        inner = outer;
    }
}

/// A round piece of a grid that is fixed in the world, so that it holds still as the centre moves.
void drawFloor(DebugDraw& draw) {
    constexpr int maxCellsInRadius = 16;
    const double discSquared = square(double{draw.radius}) - square(draw.centre.y());
    if (discSquared <= 0) return;
    int exponent = 0;
    std::frexp(double{draw.radius} / maxCellsInRadius, &exponent);
    const double cell = std::ldexp(1.0, exponent);
    for (const int across : {0, 2}) {
        for (int line = -maxCellsInRadius; line <= maxCellsInRadius; ++line) {
            Vec3d middle(draw.centre.x(), 0, draw.centre.z());
            middle[across] = cell * (std::round(middle[across] / cell) + line);
            const double halfSquared = discSquared - square(middle[across] - draw.centre[across]);
            if (halfSquared <= 0) continue;
            const Vec3d half = std::sqrt(halfSquared) * Vec3d::Unit(2 - across);
            draw.add(middle - half, middle + half, LineKind::Static);
        }
    }
}

}  // namespace

void drawShapes(const World& world, std::span<const BodyId> bodies, DebugDraw& draw) {
    std::vector<BodyId> grounds;
    bool hasFloor = false;
    for (const BodyId id : bodies) {
        const Body& body = world.bodies[id];
        drawSolid(body, draw);
        if (body.shape->is<Level>() || body.shape->is<Terrain>()) grounds.push_back(id);
        hasFloor = hasFloor || body.shape->is<Floor>();
    }
    drawGrounds(world, grounds, draw);
    if (hasFloor) drawFloor(draw);
}

}  // namespace nwphx
