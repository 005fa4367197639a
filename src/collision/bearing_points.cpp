// A rigid motion changes separations by a linear function of the place in the manifold's plane. So only the
// vertices of the lower convex hull of (place, separation) can ever touch, and a body comes to rest on one
// facet of that hull. If a vertex of this facet is left out, the body sinks there, is lifted out by position
// correction, and rocks for ever on the energy that this gives it.
#include "collision/bearing_points.hpp"

#include <bit>
#include <cassert>
#include <optional>

#include "collision/tuning.hpp"
#include "shapes/four_points.hpp"

namespace nwphx {
namespace {

/// How deep each of some candidates can sink while the kept points hold and the body tilts by `bearingTilt`.
/// Any convex combination of kept points stays above the surface, so each vertex, edge and triangle of them
/// gives a bound from above. Four candidates are measured at once.
class Sinks {
public:
    Sinks(std::span<const ManifoldPoint> candidates, const Vec3& normal, float weld, float tolerance)
        : tangent_(perpendicular(normal)),
          bitangent_(normal.cross(tangent_)),
          weld_(weld),
          tolerance_(tolerance),
          count_((candidates.size() + 3) / 4) {
        assert(!candidates.empty() && count_ <= groups_.size());
        for (std::size_t group = 0; group < count_; ++group) {
            const auto at = [&](std::size_t lane) {
                const ManifoldPoint& point = candidates[std::min(4 * group + lane, candidates.size() - 1)];
                return packed(point.position, point.separation);
            };
            Vec3x4 positions{at(0), at(1), at(2)};
            float4::Value separations = at(3);
            transpose(positions.x, positions.y, positions.z, separations);
            groups_[group] = {positions.dot(inEveryLane(tangent_)), positions.dot(inEveryLane(bitangent_)),
                              float4::max(separations, float4::splat(0)), float4::splat(infinity)};
        }
    }

    void keep(const ManifoldPoint& point) {
        // The solver holds a penetrating point where it is, as if it just touched.
        kept_.push_back(
            {tangent_.dot(point.position), bitangent_.dot(point.position), std::max(point.separation, 0.0F)});
        for (Group& group : std::span(groups_).first(count_)) {
            if (float4::bits(group.sink > tolerance_) != 0)
                group.sink = float4::min(lowestSupportOf(group) - group.gap, group.sink);
        }
    }

    /// The candidate that could sink most for its gap over `deepest`, if any could by over the tolerance. A
    /// later one must win clearly, or the ties of a regular manifold would be settled by rounding.
    [[nodiscard]] std::optional<std::size_t> worst(float deepest) const {
        const auto scoresOf = [&](const Group& group) {
            const float4::Value gap = float4::max(group.gap - deepest, float4::splat(0)) + tolerance_;
            return group.sink > tolerance_ ? group.sink / gap : float4::splat(0);
        };
        float4::Value best = float4::splat(0);
        for (std::size_t i = 0; i < count_; ++i) best = float4::max(scoresOf(groups_[i]), best);
        best = -float4::minOfLanes(-best);
        for (std::size_t i = 0; i < count_ && best[0] > 0; ++i) {
            const unsigned lanes = float4::bits(tuning::reductionScoreBias * scoresOf(groups_[i]) >= best);
            if (lanes != 0) return 4 * i + std::countr_zero(lanes);
        }
        return std::nullopt;
    }

private:
    struct Group {
        float4::Value x, y, gap, sink;
    };

    struct Vertex {
        float x, y, gap;
    };

    /// By the newest kept point, and its edges and triangles with the others.
    [[nodiscard]] float4::Value lowestSupportOf(const Group& group) const {
        const auto tilted = [&](float4::Value x, float4::Value y) {
            return tuning::bearingTilt * float4::max(float4::sqrt(x * x + y * y) - weld_, float4::splat(0));
        };
        const Vertex& a = kept_.back();
        const float4::Value ax = a.x - group.x;
        const float4::Value ay = a.y - group.y;
        float4::Value lowest = a.gap + tilted(ax, ay);
        std::array<float4::Value, maxManifoldPoints> areas;  // twice that with the newest and each other
        for (std::size_t j = 0; j + 1 < kept_.size(); ++j) {
            const Vertex& b = kept_[j];
            const float dx = b.x - a.x;
            const float dy = b.y - a.y;
            const float4::Value share = (ax * dx + ay * dy) * (-1 / (square(dx) + square(dy)));
            const float4::Value onEdge =
                a.gap + share * (b.gap - a.gap) + tilted(ax + share * dx, ay + share * dy);
            lowest = ((share > 0.0F) & (share < 1.0F)) ? float4::min(onEdge, lowest) : lowest;

            areas[j] = ax * dy - ay * dx;
            for (std::size_t k = 0; k < j; ++k) {
                const Vertex& c = kept_[k];
                const float inverse = 1 / (dx * (c.y - a.y) - dy * (c.x - a.x));
                const float4::Value ofB = areas[k] * -inverse;
                const float4::Value ofC = areas[j] * inverse;
                const float4::Value within = a.gap + ofB * (b.gap - a.gap) + ofC * (c.gap - a.gap);
                lowest =
                    ((ofB > 0.0F) & (ofC > 0.0F) & (ofB + ofC < 1.0F)) ? float4::min(within, lowest) : lowest;
            }
        }
        return lowest;
    }

    Vec3 tangent_;
    Vec3 bitangent_;
    float weld_;
    float tolerance_;
    std::size_t count_;
    std::array<Group, tuning::maxBearingCandidates / 4> groups_;
    InplaceVector<Vertex, maxManifoldPoints> kept_;
};

}  // namespace

// Greedy: the next point is the one that could sink most for its gap, so that what touches comes first, and
// then what the body would tip on to.
void addBearingPoints(std::span<ManifoldPoint> candidates, float size, float noise, Manifold& manifold) {
    assert(!(size < 0) && !(noise < 0));
    if (candidates.size() <= manifold.points.size() || manifold.points.full()) return;
    const float deepest = std::max(minSeparationOf(manifold), 0.0F);
    const float weld = tuning::manifoldMergeWeldRatio * size;
    // It bears nothing yet, and will be found afresh before it does.
    if (deepest > weld + noise) return;
    const float tolerance = tuning::bearingDepthRatio * size + noise;
    const auto sinksOf = [&](std::span<const ManifoldPoint> points) {
        Sinks sinks(points, manifold.normal, weld, tolerance);
        for (const ManifoldPoint& point : manifold.points) sinks.keep(point);
        return sinks;
    };

    // On one plane any points hold a body alike, if they are round its middle.
    const auto isLevel = [&](const ManifoldPoint& point) { return point.separation <= deepest + tolerance; };
    const std::array middle{ManifoldPoint{Vec3::Zero(), deepest}};
    if (std::ranges::all_of(candidates, isLevel) && !sinksOf(middle).worst(deepest)) return;

    if (candidates.size() > tuning::maxBearingCandidates) {
        std::ranges::nth_element(candidates, candidates.begin() + tuning::maxBearingCandidates, {},
                                 &ManifoldPoint::separation);
        candidates = candidates.first(tuning::maxBearingCandidates);
    }
    Sinks sinks = sinksOf(candidates);
    while (const std::optional<std::size_t> worst = sinks.worst(deepest)) {
        manifold.points.push_back(candidates[std::min(*worst, candidates.size() - 1)]);
        if (manifold.points.full()) return;
        sinks.keep(manifold.points.back());
    }
}

}  // namespace nwphx
