#include "collision/speculative_sweep.hpp"

#include <cassert>

#include "collision/tuning.hpp"

namespace nwphx {

Vec3 SpeculativeSweep::impactPoint(const Manifold& manifold) const {
    assert(!manifold.points.empty());
    Vec3 sum = Vec3::Zero();
    for (const ManifoldPoint& point : manifold.points)
        sum += point.position - point.separation * manifold.normal;
    const Vec3 sideways = motion + closing(manifold.normal) * manifold.normal;
    return sum / static_cast<float>(manifold.points.size()) +
           impactFraction(manifold.normal, minSeparationOf(manifold)) * sideways;
}

bool SpeculativeSweep::hitsWithin(const Manifold& manifold, float length) const {
    const float fraction = impactFraction(manifold.normal, minSeparationOf(manifold));
    return square(fraction) * manifold.normal.cross(motion).squaredNorm() <= square(length);
}

/// Whether the manifold of the start, which is the more exact for shapes that are near, is the one that A
/// hits.
bool SpeculativeSweep::confirms(const Manifold& ahead, const Manifold& start) const {
    const float separation = minSeparationOf(start);
    const float minCosine =
        separation <= ghostTolerance ? tuning::sweepConfirmContactCosine : tuning::sweepConfirmApartCosine;
    return separation <= margin && ahead.normal.dot(start.normal) > minCosine &&
           closing(ahead.normal) > tuning::sweepConfirmClosingRatio * closing(start.normal);
}

/// A does not hit the manifold ahead. It is kept unless it seems to penetrate at the start, as the far side
/// of an edge does.
SweepOutcome SpeculativeSweep::slideAlong(const Manifold& ahead, Manifold& manifold) const {
    const float separation = minSeparationOf(ahead);
    const bool pushes =
        separation < 0 && (separation < -ghostTolerance || ahead.normal.dot(ahead.sweepOffset) > noise_);
    if (pushes || separation > margin) return passBy(manifold);
    manifold = ahead;
    return SweepOutcome::Passes;
}

/// A passes by. If it is in contact now it may be resting there, so the normal is made perpendicular to the
/// motion, and the manifold kept.
SweepOutcome SpeculativeSweep::passBy(Manifold& manifold) const {
    const float sine = closing(manifold.normal) / distance;
    if (minSeparationOf(manifold) > ghostTolerance || sine > tuning::sweepSteepSine)
        return SweepOutcome::Misses;
    manifold.normal = (manifold.normal + sine / distance * motion).normalized();
    return SweepOutcome::Passes;
}

void SpeculativeSweep::cullDistantPoints(Manifold& manifold) const {
    const float limit = speculativeDistance(manifold.normal);
    const ManifoldPoint* const end =
        std::remove_if(manifold.points.begin(), manifold.points.end(),
                       [limit](const ManifoldPoint& point) { return !(point.separation <= limit); });
    while (manifold.points.end() != end) manifold.points.pop_back();
}

}  // namespace nwphx
