#include "collision/manifold_merger.hpp"

#include <cassert>
#include <numeric>

#include "collision/bearing_points.hpp"
#include "collision/manifold_reduction.hpp"
#include "collision/tuning.hpp"

namespace nwphx {
namespace {

float mergingAngle(const Shape& shape) {
    const auto* const convex = std::get_if<Convex>(&shape.geometry);
    return convex != nullptr && std::holds_alternative<Hull>(*convex) ? tuning::hullManifoldMergeAngle
                                                                      : tuning::roundManifoldMergeAngle;
}

}  // namespace

void ManifoldMerger::merge(std::vector<Manifold>& manifolds, const Shape& shape,
                           const SpeculativeSweep& sweep) {
    if (manifolds.size() < 2) return;
    members_.clear();
    for (std::uint32_t i = 0; i < manifolds.size(); ++i)
        members_.push_back({minSeparationOf(manifolds[i]), i, 0});
    std::sort(members_.begin(), members_.end());

    // Too many directions are made fewer by wider clusters, which lose no contact point.
    Leaders leaders;
    float angle = mergingAngle(shape);
    for (float drift = tuning::manifoldMergeDrift * sweep.ghostTolerance;
         !formClusters(manifolds, angle, sweep, drift, angle > tuning::maxManifoldMergeAngle, leaders);
         angle *= 2)
        drift = infinity;

    const auto differs = [&](const Manifold& manifold) { return manifold.material != manifolds[0].material; };
    if (std::ranges::any_of(manifolds, differs)) splitByMaterial(manifolds, sweep.margin, leaders);

    assert(!leaders.empty());
    InplaceVector<Manifold, tuning::maxManifoldsPerPair> merged;
    for (const Member& leader : leaders) {
        merged.push_back(manifolds[leader.manifold]);
        points_.clear();
        for (const Member& member : members_) {
            // A member far behind the leader is never hit, and must not crowd out the points that are.
            if (member.separation > std::max(leader.separation, 0.0F) + sweep.margin) break;
            const Manifold& manifold = manifolds[member.manifold];
            if (member.cluster == leader.cluster)
                points_.insert(points_.end(), manifold.points.begin(), manifold.points.end());
        }
        if (points_.size() > merged.back().points.size()) {
            reduceManifold(points_, tuning::manifoldMergeWeldRatio * shape.innerRadius, merged.back());
            addBearingPoints(points_, shape.innerRadius, 0, merged.back());
        }
    }
    manifolds.assign(merged.begin(), merged.end());
}

/// Normals in a cluster differ by less than `angle`, and by less than `drift` over the motion. False if a
/// member finds no room, unless this `isLast`: then such members are left out.
bool ManifoldMerger::formClusters(const std::vector<Manifold>& manifolds, float angle,
                                  const SpeculativeSweep& sweep, float drift, bool isLast, Leaders& leaders) {
    const float rounding = tuning::manifoldMergeDriftRounding * sweep.distance;
    leaders.clear();
    for (Member& member : members_) {
        const Member* const leader = std::find_if(leaders.begin(), leaders.end(), [&](const Member& other) {
            const Vec3 difference = manifolds[member.manifold].normal - manifolds[other.manifold].normal;
            return difference.squaredNorm() <= square(angle) &&
                   std::abs(sweep.closing(difference)) <= drift + rounding;
        });
        member.cluster = static_cast<std::uint32_t>(leader - leaders.begin());
        if (leader != leaders.end()) continue;
        if (!leaders.full()) {
            leaders.push_back(member);
        } else if (!isLast) {
            return false;
        }
    }
    return true;
}

/// Clusters that split off keep the normal of the whole, so a border between materials causes no ghost
/// collision.
void ManifoldMerger::splitByMaterial(std::vector<Manifold>& manifolds, float margin, Leaders& leaders) {
    const std::size_t wholes = leaders.size();
    std::array<std::uint32_t, tuning::maxManifoldsPerPair> wholeOf{};
    std::iota(wholeOf.begin(), wholeOf.end(), 0U);
    for (Member& member : members_) {
        const std::uint32_t whole = member.cluster;
        if (whole >= wholes || member.separation > std::max(leaders[whole].separation, 0.0F) + margin)
            continue;
        Manifold& manifold = manifolds[member.manifold];
        const Member* const leader = std::find_if(leaders.begin(), leaders.end(), [&](const Member& other) {
            return wholeOf[other.cluster] == whole && manifolds[other.manifold].material == manifold.material;
        });
        if (leader != leaders.end()) {
            member.cluster = leader->cluster;
        } else if (!leaders.full()) {
            member.cluster = static_cast<std::uint32_t>(leaders.size());
            wholeOf[member.cluster] = whole;
            manifold.normal = manifolds[leaders[whole].manifold].normal;
            leaders.push_back(member);
        }
    }
    // Not std::sort, whose code for long ranges makes GCC warn of the array's bounds.
    for (Member* next = leaders.begin(); next != leaders.end(); ++next) {
        std::rotate(std::upper_bound(leaders.begin(), next, *next), next, next + 1);
    }
}

}  // namespace nwphx
