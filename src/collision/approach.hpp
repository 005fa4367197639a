// Which patch a moving convex shape really meets. The plane of the nearest points stops a shape that would in
// fact pass by: a ball near a corner, a cube before the seam between two flush boxes. So a plane that the
// shape runs into is put to the test, by moving the shape a little way through it and looking again.
#pragma once

#include "collision/manifold.hpp"
#include "shapes/convex.hpp"

namespace nwphx {

/// The least separation of a patch's points.
inline float gapOf(const Manifold& patch) {
    float gap = infinity;
    for (const ManifoldPoint& point : patch.points) gap = std::min(gap, point.separation);
    return gap;
}

/// Turns a patch that was found with A moved by `travel` into one of the start.
inline void projectToStart(Manifold& patch, const Vec3& travel) {
    patch.travel = travel;
    const float risen = patch.normal.dot(travel);
    for (ManifoldPoint& point : patch.points) point.separation -= risen;
}

/// Whether the surface curves no more sharply than the shape's inner radius.
inline bool isRounded(const Convex& convex) {
    return std::holds_alternative<Sphere>(convex) || std::holds_alternative<Capsule>(convex);
}

inline bool touchesAtOnePoint(const Convex& convex) {
    return std::holds_alternative<Sphere>(convex) || std::holds_alternative<Ellipsoid>(convex);
}

enum class Encounter {
    Misses,  ///< there is no patch
    Passes,  ///< the patch does not hinder the motion
    Hits,    ///< A runs into the patch, or is already deep in it
};

/// The motion of A in the coming step, and the tolerances of Collider::collide.
class Approach {
public:
    Approach(const Vec3& translation, float nearness, float grazingDepth)
        : motion(translation),
          distance(translation.norm()),
          margin(nearness),
          graze(grazingDepth),
          noise_(0.01F * grazingDepth + 1e-6F * distance) {}

    /// How far A moves toward a plane.
    [[nodiscard]] float closing(const Vec3& normal) const { return -normal.dot(motion); }

    /// The greatest separation that matters along a normal.
    [[nodiscard]] float reach(const Vec3& normal) const { return margin + std::max(closing(normal), 0.0F); }

    [[nodiscard]] bool runsInto(const Vec3& normal, float gap) const {
        return closing(normal) > std::max(gap, 0.0F) + noise_;
    }
    [[nodiscard]] bool runsInto(const Manifold& patch) const { return runsInto(patch.normal, gapOf(patch)); }

    /// The share of the motion after which A touches a plane; 0 if it does not run into it.
    [[nodiscard]] float shareToTouch(const Vec3& normal, float gap) const {
        return runsInto(normal, gap) ? std::max(gap, 0.0F) / closing(normal) : 0;
    }

    /// The middle of a patch on the surface of B, at the moment of touch.
    [[nodiscard]] Vec3 landingPoint(const Manifold& patch) const;

    /// Whether A moves less than `length` along a patch before it touches.
    [[nodiscard]] bool landsWithin(const Manifold& patch, float length) const;

    /// Whether a round surface meets the patch too squarely to slide over it.
    [[nodiscard]] bool meetsSquarely(const Manifold& patch) const {
        return closing(patch.normal) > steepSine * distance && landsWithin(patch, graze);
    }

    /// Finds the patch to report. `probe(travel, margin, patch)` collides the shapes with A moved by
    /// `travel`. `isCertain(patch)` saves that work, where it can tell that the patch of the start holds
    /// until A touches.
    template <class Probe, class IsCertain>
    Encounter follow(const Probe& probe, const IsCertain& isCertain, Manifold& patch) const {
        patch.travel = Vec3::Zero();
        if (!probe(Vec3::Zero(), margin + distance, patch)) return Encounter::Misses;
        const float gap = gapOf(patch);
        if (gap > reach(patch.normal)) return Encounter::Misses;

        Encounter encounter = Encounter::Hits;
        if (gap >= -graze) {
            if (!runsInto(patch.normal, gap)) {
                encounter = gap <= margin || isCertain(patch) ? Encounter::Passes : Encounter::Misses;
            } else if (!isCertain(patch)) {
                encounter = advance(probe, patch);
            }
        }
        dropPointsOutOfReach(patch);
        return patch.points.empty() ? Encounter::Misses : encounter;
    }

    Vec3 motion;
    float distance;
    float margin;
    float graze;

private:
    /// A ball that dips `graze` below a surface meets its edge at a slope of about 0.09.
    static constexpr float steepSine = 0.2F;

    /// The distance between convex shapes is a convex function of the travel, so no step overshoots.
    template <class Probe>
    Encounter advance(const Probe& probe, Manifold& patch) const {
        constexpr int mostRounds = 8;
        // That ball touches the edge from 22 grazes away: a slow one must be followed past the end of the
        // step.
        const float farthest = 2 + 25 * graze / distance;
        Manifold ahead = patch;
        for (int round = 0; round < mostRounds; ++round) {
            const float share =
                std::min((std::max(gapOf(ahead), 0.0F) + graze) / closing(ahead.normal), farthest);
            const Vec3 travel = share * motion;
            if (!probe(travel, margin + graze + std::max(1 - share, 0.0F) * distance, ahead))
                return veer(patch);
            projectToStart(ahead, travel);
            if (!runsInto(ahead)) return slideBy(ahead, patch);
            const float depth = share * closing(ahead.normal) - std::max(gapOf(ahead), 0.0F);
            if (depth >= 0.75F * graze || share == farthest) break;
        }
        if (!confirms(ahead, patch)) patch = ahead;
        return Encounter::Hits;
    }

    [[nodiscard]] bool confirms(const Manifold& ahead, const Manifold& start) const;
    Encounter slideBy(const Manifold& ahead, Manifold& patch) const;
    Encounter veer(Manifold& patch) const;
    void dropPointsOutOfReach(Manifold& patch) const;

    float noise_;  ///< closing by less than this is resting or sliding
};

}  // namespace nwphx
