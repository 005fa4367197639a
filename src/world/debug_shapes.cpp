#include "world/debug_shapes.hpp"

#include "shapes/outline.hpp"

namespace nwphx {
namespace {

LineKind lineKindOf(const Body& body) {
    if (body.trigger) return LineKind::Trigger;
    if (body.kinematic) return LineKind::Kinematic;
    if (body.isStatic()) return LineKind::Static;
    return body.activity == Activity::Awake ? LineKind::Awake : LineKind::Asleep;
}

void sketchSolid(const Body& body, DebugSketch& sketch) {
    const auto add = [&](const Convex& convex, const Pose& pose) {
        if (sketch.isFull()) return;
        for (const OutlineSegment& segment : outlineOf(convex))
            sketch.add(body.pose * (pose * segment.from), body.pose * (pose * segment.to), lineKindOf(body));
    };
    if (const auto* convex = std::get_if<Convex>(&body.shape->geometry)) add(*convex, {});
    if (const auto* compound = std::get_if<Compound>(&body.shape->geometry)) {
        compound->tree().query(sketch.boxIn(body.pose), [&](std::uint32_t index) {
            add(*compound->parts()[index].convex, compound->parts()[index].pose);
        });
    }
}

/// Sketches those edges of a level or terrain that are further from the centre than `inner`, up to `outer`.
class GroundSketcher final : public TriangleVisitor {
public:
    GroundSketcher(const Body& body, float inner, float outer, DebugSketch& sketch)
        : body_(body),
          axes_(body.pose.rotation.cast<double>().normalized().toRotationMatrix()),
          inner_(inner),
          outer_(outer),
          sketch_(sketch) {}

    void run() {
        Ray still{body_.pose.toLocal(sketch_.centre), Vec3d::Zero()};
        const Vec3 halfSizes = Vec3::Constant(outer_);
        if (const auto* level = std::get_if<Level>(&body_.shape->geometry))
            level->findTriangles(still, halfSizes, *this);
        if (const auto* terrain = std::get_if<Terrain>(&body_.shape->geometry))
            terrain->findTriangles(still, halfSizes, *this);
    }

    // Two triangles run along their edge in opposite directions, which picks one of them to draw it.
    void visit(const Triangle& triangle) override {
        for (std::size_t edge = 0; edge < 3 && !sketch_.isFull(); ++edge) {
            const Vec3d& start = triangle.corners[edge];
            const Vec3d& end = triangle.corners[(edge + 1) % 3];
            if (triangle.bends[edge] != openEdge && std::ranges::lexicographical_compare(end, start))
                continue;
            const Vec3d from = body_.pose.position + axes_ * start;
            const Vec3d to = body_.pose.position + axes_ * end;
            const double distance = sketch_.distanceTo(from, to);
            if (distance > inner_ && distance <= outer_) sketch_.add(from, to, lineKindOf(body_));
        }
    }

private:
    const Body& body_;
    Mat3d axes_;
    float inner_;
    float outer_;
    DebugSketch& sketch_;
};

/// In rings that double, so that a full sketch loses what is furthest off, and never visits it.
void sketchGrounds(const World& world, std::span<const BodyId> grounds, DebugSketch& sketch) {
    constexpr int doublings = 8;
    double reach = 0;
    for (const BodyId id : grounds) {
        const Body& body = world.bodies[id];
        reach = std::max(reach, (body.pose.position - sketch.centre).norm() + 2.0 * body.shape->outerRadius);
    }
    float inner = -1;
    for (int ring = -doublings; ring <= 0 && !sketch.isFull(); ++ring) {
        const auto outer = static_cast<float>(std::ldexp(std::min<double>(reach, sketch.radius), ring));
        for (const BodyId id : grounds) GroundSketcher(world.bodies[id], inner, outer, sketch).run();
        inner = outer;
    }
}

/// A round piece of a grid that is fixed in the world, so that it holds still as the centre moves.
void sketchFloor(DebugSketch& sketch) {
    constexpr int mostCellsInRadius = 16;
    const double discSquared = square(double{sketch.radius}) - square(sketch.centre.y());
    if (discSquared <= 0) return;
    int exponent = 0;
    std::frexp(double{sketch.radius} / mostCellsInRadius, &exponent);
    const double cell = std::ldexp(1.0, exponent);
    for (const int across : {0, 2}) {
        for (int line = -mostCellsInRadius; line <= mostCellsInRadius; ++line) {
            Vec3d middle(sketch.centre.x(), 0, sketch.centre.z());
            middle[across] = cell * (std::round(middle[across] / cell) + line);
            const double halfSquared = discSquared - square(middle[across] - sketch.centre[across]);
            if (halfSquared <= 0) continue;
            const Vec3d half = std::sqrt(halfSquared) * Vec3d::Unit(2 - across);
            sketch.add(middle - half, middle + half, LineKind::Static);
        }
    }
}

}  // namespace

void sketchShapes(const World& world, std::span<const BodyId> bodies, DebugSketch& sketch) {
    std::vector<BodyId> grounds;
    bool hasFloor = false;
    for (const BodyId id : bodies) {
        const Body& body = world.bodies[id];
        sketchSolid(body, sketch);
        if (body.shape->is<Level>() || body.shape->is<Terrain>()) grounds.push_back(id);
        hasFloor = hasFloor || body.shape->is<Floor>();
    }
    sketchGrounds(world, grounds, sketch);
    if (hasFloor) sketchFloor(sketch);
}

}  // namespace nwphx
