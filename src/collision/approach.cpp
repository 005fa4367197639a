#include "collision/approach.hpp"

namespace nwphx {

Vec3 Approach::landingPoint(const Manifold& patch) const {
    Vec3 sum = Vec3::Zero();
    for (const ManifoldPoint& point : patch.points) sum += point.position - point.separation * patch.normal;
    const Vec3 sideways = motion + closing(patch.normal) * patch.normal;
    return sum / static_cast<float>(patch.points.size()) +
           shareToTouch(patch.normal, gapOf(patch)) * sideways;
}

bool Approach::landsWithin(const Manifold& patch, float length) const {
    const float share = shareToTouch(patch.normal, gapOf(patch));
    return square(share) * patch.normal.cross(motion).squaredNorm() <= square(length);
}

/// Whether the patch of the start, which is the more exact for shapes that are near, is the one that A hits.
bool Approach::confirms(const Manifold& ahead, const Manifold& start) const {
    const float gap = gapOf(start);
    const float leastCosine = gap <= graze ? 0.98F : 0.99999F;
    return gap <= margin && ahead.normal.dot(start.normal) > leastCosine &&
           closing(ahead.normal) > 0.9F * closing(start.normal);
}

/// A does not run into the patch ahead. That one is worth having unless it seems to overlap at the start,
/// as does the far side of an edge.
Encounter Approach::slideBy(const Manifold& ahead, Manifold& patch) const {
    const float gap = gapOf(ahead);
    const bool pushes = gap < 0 && (gap < -graze || ahead.normal.dot(ahead.travel) > noise_);
    if (pushes || gap > margin) return veer(patch);
    patch = ahead;
    return Encounter::Passes;
}

/// A passes the patch by. If it touches now, it may be leaning on it, so the patch is turned to lie along the
/// motion rather than dropped.
Encounter Approach::veer(Manifold& patch) const {
    const float sine = closing(patch.normal) / distance;
    if (gapOf(patch) > graze || sine > steepSine) return Encounter::Misses;
    patch.normal = (patch.normal + sine / distance * motion).normalized();
    return Encounter::Passes;
}

void Approach::dropPointsOutOfReach(Manifold& patch) const {
    const float limit = reach(patch.normal);
    const ManifoldPoint* const end =
        std::remove_if(patch.points.begin(), patch.points.end(),
                       [limit](const ManifoldPoint& point) { return !(point.separation <= limit); });
    while (patch.points.end() != end) patch.points.pop_back();
}

}  // namespace nwphx
