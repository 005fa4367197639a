#include "shapes/outline.hpp"

#include <cassert>

#include "base/pose.hpp"
#include "shapes/tuning.hpp"

namespace nwphx {
namespace {

class OutlineTracer {
public:
    explicit OutlineTracer(std::vector<OutlineSegment>& segments) : segments_(segments) {}

    void operator()(const Sphere& sphere) { (*this)(Ellipsoid{Vec3::Constant(sphere.radius)}); }

    void operator()(const Ellipsoid& ellipsoid) {
        const Mat3 axes = ellipsoid.semiAxes.asDiagonal();
        for (int i = 0; i < 3; ++i) addArc(Vec3::Zero(), axes.col(i), axes.col((i + 1) % 3), 4);
    }

    void operator()(const Cylinder& cylinder) {
        addTube(cylinder.halfHeight, cylinder.radius, cylinder.radius);
    }
    void operator()(const Cone& cone) { addTube(cone.halfHeight, cone.radius, 0); }

    void operator()(const Capsule& capsule) {
        const float radius = capsule.radius;
        addTube(capsule.halfLength, radius, radius);
        for (const Vec3& pole : {Vec3(0, 1, 0), Vec3(0, -1, 0)}) {
            addArc(capsule.halfLength * pole, {radius, 0, 0}, radius * pole, 2);
            addArc(capsule.halfLength * pole, {0, 0, radius}, radius * pole, 2);
        }
    }

    void operator()(const Hull& hull) {
        for (const Hull::Edge& edge : hull.edges)
            segments_.push_back({hull.vertices[edge.vertices[0]], hull.vertices[edge.vertices[1]]});
    }

private:
    /// So many quarters of an ellipse, from `centre + first` by way of `centre + second`.
    void addArc(const Vec3& centre, const Vec3& first, const Vec3& second, int quarters) {
        assert(quarters >= 1 && quarters <= 4);
        Vec3 from = centre + first;
        for (int step = 1; step <= quarters * tuning::outlineSegmentsPerQuarter; ++step) {
            const float angle = pi / 2 * static_cast<float>(step) / tuning::outlineSegmentsPerQuarter;
            const Vec3 way = rotationBy({0, 0, angle}) * Vec3::UnitX();
            const Vec3 to = centre + way.x() * first + way.y() * second;
            segments_.push_back({from, to});
            from = to;
        }
    }

    void addTube(float halfHeight, float lowRadius, float highRadius) {
        const Vec3 top(0, halfHeight, 0);
        addArc(-top, {lowRadius, 0, 0}, {0, 0, lowRadius}, 4);
        if (highRadius > 0) addArc(top, {highRadius, 0, 0}, {0, 0, highRadius}, 4);
        for (const Vec3& side : {Vec3(1, 0, 0), Vec3(0, 0, 1), Vec3(-1, 0, 0), Vec3(0, 0, -1)})
            segments_.push_back({lowRadius * side - top, highRadius * side + top});
    }

    std::vector<OutlineSegment>& segments_;
};

}  // namespace

std::vector<OutlineSegment> outlineOf(const Convex& convex) {
    std::vector<OutlineSegment> segments;
    std::visit(OutlineTracer(segments), convex);
    return segments;
}

}  // namespace nwphx
