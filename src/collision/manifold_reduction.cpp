#include "collision/manifold_reduction.hpp"

#include "collision/tuning.hpp"

namespace nwphx {
namespace {

using PointList = std::span<const ManifoldPoint>;

/// Of the points that are about as deep as the deepest, the one farthest along a fixed, skew direction: a
/// corner of the manifold, and the same one from step to step.
const ManifoldPoint& deepestCorner(PointList candidates, float tolerance) {
    const Vec3 skew(0.8017F, 0.3433F, 0.4893F);
    const ManifoldPoint* corner = candidates.data();
    for (const ManifoldPoint& point : candidates) {
        if (point.separation < corner->separation) corner = &point;
    }
    const float limit = corner->separation + tuning::reductionDepthTieRatio * tolerance;
    for (const ManifoldPoint& point : candidates) {
        if (point.separation <= limit && skew.dot(point.position - corner->position) > 0) corner = &point;
    }
    return *corner;
}

/// Adds the point that scores highest, if any scores over `minScore`. A later point must win clearly, or the
/// ties of a regular manifold would be settled by rounding.
template <class Score>
bool addBestPoint(PointList candidates, float minScore, Manifold& manifold, const Score& score) {
    const ManifoldPoint* best = nullptr;
    for (const ManifoldPoint& point : candidates) {
        const float value = score(point.position);
        if (!(value > minScore)) continue;
        best = &point;
        minScore = tuning::reductionScoreBias * value;
    }
    if (best != nullptr) manifold.points.push_back(*best);
    return best != nullptr;
}

}  // namespace

void reduceManifold(std::span<const ManifoldPoint> candidates, float tolerance, Manifold& manifold) {
    manifold.points.clear();
    if (candidates.empty()) return;
    manifold.points.push_back(deepestCorner(candidates, tolerance));
    if (candidates.size() == 1) return;

    const Vec3& normal = manifold.normal;
    const Vec3 first = manifold.points[0].position;
    const auto squaredSpan = [&](const Vec3& p) { return normal.cross(p - first).squaredNorm(); };
    if (!addBestPoint(candidates, square(tolerance), manifold, squaredSpan) || candidates.size() == 2) return;

    // The rest is measured in lengths of the first side, so that the areas of huge manifolds do not overflow.
    const Vec3 second = manifold.points[1].position;
    const float scale = 1 / std::sqrt(squaredSpan(second));
    const auto leftOf = [&](const Vec3& from, const Vec3& to) -> Vec3 {
        return normal.cross(to - from) * scale;
    };
    const Vec3 left = leftOf(first, second);
    if (!addBestPoint(candidates, tolerance, manifold,
                      [&](const Vec3& p) { return std::abs(left.dot(p - first)); })) {
        // All lie in a line. The deepest may be in its middle.
        const Vec3 back = normal.cross(left);
        addBestPoint(candidates, tolerance, manifold, [&](const Vec3& p) { return back.dot(p - first); });
        return;
    }
    if (candidates.size() == 3) return;

    const Vec3 third = manifold.points[2].position;
    const float outward = left.dot(third - first) > 0 ? -1.0F : 1.0F;
    const Vec3 pastFirst = outward * left;
    const Vec3 pastSecond = outward * leftOf(second, third);
    const Vec3 pastThird = outward * leftOf(third, first);
    addBestPoint(candidates, tolerance, manifold, [&](const Vec3& p) {
        return std::max({pastFirst.dot(p - first), pastSecond.dot(p - second), pastThird.dot(p - third)});
    });
}

}  // namespace nwphx
