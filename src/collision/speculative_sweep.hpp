// Speculative contacts without ghost collisions. The plane between the closest points stops a shape that
// would in fact pass by: a sphere near a corner, a cube before the internal edge of two flush boxes. So a
// plane that the shape would hit is verified, by advancing the shape a little way through it and colliding
// again.
#pragma once

#include <cassert>

#include "collision/manifold.hpp"
#include "collision/tuning.hpp"
#include "shapes/convex.hpp"

namespace nwphx {

/// Converts the separations of a manifold that was found with A moved by `sweepOffset` to those at the start.
inline void projectToStart(Manifold& manifold, const Vec3& sweepOffset) {
    manifold.sweepOffset = sweepOffset;
    const float alongNormal = manifold.normal.dot(sweepOffset);
    for (ManifoldPoint& point : manifold.points) point.separation -= alongNormal;
}

/// Whether the surface curves no more sharply than the shape's inner radius.
inline bool isSphereOrCapsule(const Convex& convex) {
    return std::holds_alternative<Sphere>(convex) || std::holds_alternative<Capsule>(convex);
}

inline bool isStrictlyConvex(const Convex& convex) {
    return std::holds_alternative<Sphere>(convex) || std::holds_alternative<Ellipsoid>(convex);
}

enum class SweepOutcome {
    Misses,  ///< there is no manifold
    Passes,  ///< the manifold does not oppose the motion
    Hits,    ///< A hits the manifold, or is already deep in it
};

/// The motion of A in the coming step, and the tolerances of Collider::collide.
class SpeculativeSweep {
public:
    SpeculativeSweep(const Vec3& translation, float speculativeMargin, float ghostDepth)
        : motion(translation),
          distance(translation.norm()),
          margin(speculativeMargin),
          ghostTolerance(ghostDepth),
          noise_(tuning::sweepNoiseGhostRatio * ghostDepth + tuning::sweepNoiseMotionRatio * distance) {
        assert(!(speculativeMargin < 0) && !(ghostDepth < 0));
    }

    /// The closing distance: how far A moves toward a plane.
    [[nodiscard]] float closing(const Vec3& normal) const { return -normal.dot(motion); }

    /// The speculative distance: the largest separation that matters along a normal.
    [[nodiscard]] float speculativeDistance(const Vec3& normal) const {
        return margin + std::max(closing(normal), 0.0F);
    }

    [[nodiscard]] bool hits(const Vec3& normal, float separation) const {
        return closing(normal) > std::max(separation, 0.0F) + noise_;
    }
    [[nodiscard]] bool hits(const Manifold& manifold) const {
        return hits(manifold.normal, minSeparationOf(manifold));
    }

    /// The time of impact with a plane, as a fraction of the motion; 0 if A does not hit it.
    [[nodiscard]] float impactFraction(const Vec3& normal, float separation) const {
        return hits(normal, separation) ? std::max(separation, 0.0F) / closing(normal) : 0;
    }

    /// The middle of a manifold on the surface of B, at the time of impact.
    [[nodiscard]] Vec3 impactPoint(const Manifold& manifold) const;

    /// Whether A moves less than `length` tangentially before the impact.
    [[nodiscard]] bool hitsWithin(const Manifold& manifold, float length) const;

    /// Whether a round surface hits the manifold too steeply to slide over it.
    [[nodiscard]] bool hitsSteeply(const Manifold& manifold) const {
        return closing(manifold.normal) > tuning::sweepSteepSine * distance &&
               hitsWithin(manifold, ghostTolerance);
    }

    /// Finds the manifold to report. `probe(sweepOffset, margin, manifold)` collides the shapes with A moved
    /// by `sweepOffset`. `isCertain(manifold)` saves that work where it can tell that the manifold of the
    /// start holds until the impact.
    template <class Probe, class IsCertain>
    SweepOutcome findManifold(const Probe& probe, const IsCertain& isCertain, Manifold& manifold) const {
        manifold.sweepOffset = Vec3::Zero();
        if (!probe(Vec3::Zero(), margin + distance, manifold)) return SweepOutcome::Misses;
        const float separation = minSeparationOf(manifold);
        if (separation > speculativeDistance(manifold.normal)) return SweepOutcome::Misses;

        SweepOutcome outcome = SweepOutcome::Hits;
        if (separation >= -ghostTolerance) {
            if (!hits(manifold.normal, separation)) {
                outcome =
                    separation <= margin || isCertain(manifold) ? SweepOutcome::Passes : SweepOutcome::Misses;
            } else if (!isCertain(manifold)) {
                outcome = advance(probe, manifold);
            }
        }
        cullDistantPoints(manifold);
        return manifold.points.empty() ? SweepOutcome::Misses : outcome;
    }

    Vec3 motion;
    float distance;
    float margin;
    float ghostTolerance;  ///< the depth by which A may pass through an edge that it slides over

private:
    /// Conservative advancement. The distance between convex shapes is convex in the offset, so no step
    /// overshoots.
    template <class Probe>
    SweepOutcome advance(const Probe& probe, Manifold& manifold) const {
        // A slow shape must be followed past the end of the step.
        const float maxFraction =
            tuning::sweepMaxMotions + tuning::sweepLookAheadGhosts * ghostTolerance / distance;
        Manifold ahead = manifold;
        for (int iteration = 0; iteration < tuning::sweepMaxIterations; ++iteration) {
            const float fraction =
                std::min((std::max(minSeparationOf(ahead), 0.0F) + ghostTolerance) / closing(ahead.normal),
                         maxFraction);
            const Vec3 sweepOffset = fraction * motion;
            if (!probe(sweepOffset, margin + ghostTolerance + std::max(1 - fraction, 0.0F) * distance, ahead))
                return passBy(manifold);
            projectToStart(ahead, sweepOffset);
            if (!hits(ahead)) return slideAlong(ahead, manifold);
            const float depth = fraction * closing(ahead.normal) - std::max(minSeparationOf(ahead), 0.0F);
            if (depth >= tuning::sweepConvergedDepth * ghostTolerance || fraction == maxFraction) break;
        }
        if (!confirms(ahead, manifold)) manifold = ahead;
        return SweepOutcome::Hits;
    }

    [[nodiscard]] bool confirms(const Manifold& ahead, const Manifold& start) const;
    SweepOutcome slideAlong(const Manifold& ahead, Manifold& manifold) const;
    SweepOutcome passBy(Manifold& manifold) const;
    void cullDistantPoints(Manifold& manifold) const;

    float noise_;  ///< closing by less than this is resting or sliding
};

}  // namespace nwphx
