// A rigid motion changes separations by a linear function of the place in the manifold's plane. So only the
// vertices of the lower convex hull of (place, separation) can ever touch, and a body comes to rest on one
// facet of that hull. If a vertex of this facet is left out, the body sinks there, is lifted out by position
// correction, and rocks for ever on the energy that this gives it.
#include "collision/bearing_points.hpp"

#include <cassert>

#include "collision/tuning.hpp"

namespace nwphx {
namespace {

float crossInPlane(const Vec2& a, const Vec2& b) {
    return a.x() * b.y() - a.y() * b.x();
}

/// The solver holds a penetrating point where it is, as if it just touched.
float gapOf(const ManifoldPoint& point) {
    return std::max(point.separation, 0.0F);
}

/// The lower convex hull of the points that are kept.
class LowerHull {
public:
    LowerHull(const Vec3& normal, float weld)
        : tangent_(perpendicular(normal)), bitangent_(normal.cross(tangent_)), weld_(weld) {}

    void add(const ManifoldPoint& point) { vertices_.push_back({placeOf(point), gapOf(point)}); }

    /// How deep `point` can sink while the kept points hold and the body tilts by `bearingTilt`: a bound from
    /// above, which is only refined until it is below `enough`.
    [[nodiscard]] float sinkOf(const ManifoldPoint& point, float enough) const {
        const Vec2 place = placeOf(point);
        float sink = infinity;
        // Any convex combination of kept points stays above the surface.
        const auto holds = [&](const Vec2& offset, float gap) {
            const float lever = std::max(offset.norm() - weld_, 0.0F);
            sink = std::min(sink, gap - gapOf(point) + tuning::bearingTilt * lever);
            return sink <= enough;
        };
        const std::size_t count = vertices_.size();
        for (std::size_t i = 0; i < count; ++i) {
            const Vec2 a = vertices_[i].place - place;
            if (holds(a, vertices_[i].gap)) return sink;
            for (std::size_t j = 0; j < i; ++j) {
                const Vec2 b = vertices_[j].place - place;
                const float along = a.dot(a - b);
                if (along > 0 && b.dot(b - a) > 0) {
                    const float share = along / (a - b).squaredNorm();
                    const float rise = vertices_[j].gap - vertices_[i].gap;
                    if (holds(a + share * (b - a), vertices_[i].gap + share * rise)) return sink;
                }
                for (std::size_t k = 0; k < j; ++k) {
                    const Vec2 c = vertices_[k].place - place;
                    const Vec3 weights(crossInPlane(b, c), crossInPlane(c, a), crossInPlane(a, b));
                    if (!(weights.minCoeff() > 0 || weights.maxCoeff() < 0)) continue;
                    const Vec3 gaps(vertices_[i].gap, vertices_[j].gap, vertices_[k].gap);
                    if (holds(Vec2::Zero(), weights.dot(gaps) / weights.sum())) return sink;
                }
            }
        }
        return sink;
    }

private:
    struct Vertex {
        Vec2 place;
        float gap;
    };

    [[nodiscard]] Vec2 placeOf(const ManifoldPoint& point) const {
        return {tangent_.dot(point.position), bitangent_.dot(point.position)};
    }

    Vec3 tangent_;
    Vec3 bitangent_;
    float weld_;
    InplaceVector<Vertex, maxManifoldPoints> vertices_;
};

}  // namespace

// Greedy: the next point is the one that could sink most for its gap, so that what touches comes first, and
// then what the body would tip on to.
void addBearingPoints(std::span<ManifoldPoint> candidates, float size, float noise, Manifold& manifold) {
    assert(!(size < 0) && !(noise < 0));
    if (candidates.size() <= manifold.points.size()) return;
    const float deepest = std::max(minSeparationOf(manifold), 0.0F);
    // It bears nothing yet, and will be found afresh before it does.
    if (deepest > tuning::manifoldMergeWeldRatio * size + noise) return;
    const float tolerance = tuning::bearingDepthRatio * size + noise;
    const auto isLevel = [&](const ManifoldPoint& point) { return gapOf(point) <= deepest + tolerance; };
    LowerHull hull(manifold.normal, tuning::manifoldMergeWeldRatio * size);
    for (const ManifoldPoint& point : manifold.points) hull.add(point);

    // On one plane any points hold a body alike, if they are round its middle.
    if (std::ranges::all_of(candidates, isLevel) &&
        hull.sinkOf({Vec3::Zero(), deepest}, tolerance) <= tolerance)
        return;

    while (!manifold.points.full()) {
        std::size_t left = 0;
        std::size_t best = 0;
        float bestScore = 0;
        for (const ManifoldPoint& point : candidates) {
            const float gap = std::max(point.separation - deepest, 0.0F) + tolerance;
            const float enough = std::max(tolerance, bestScore * gap);
            const float sink = hull.sinkOf(point, enough);
            if (!(sink > tolerance)) continue;
            if (sink > enough) {
                best = left;
                bestScore = tuning::reductionScoreBias * sink / gap;
            }
            candidates[left++] = point;
        }
        if (left == 0) return;
        manifold.points.push_back(candidates[best]);
        hull.add(candidates[best]);
        candidates[best] = candidates[left - 1];
        candidates = candidates.first(left - 1);
    }
}

}  // namespace nwphx
