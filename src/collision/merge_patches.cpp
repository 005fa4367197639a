#include "collision/merge_patches.hpp"

#include <numeric>

#include "collision/reduce_points.hpp"

namespace nwphx {
namespace {

/// In radians. The points of a round shape move with the normal, so a borrowed normal would make it roll.
float mergingAngle(const Shape& shape) {
    const auto* const convex = std::get_if<Convex>(&shape.geometry);
    return convex != nullptr && std::holds_alternative<Hull>(*convex) ? 0.09F : 0.01F;
}

}  // namespace

void PatchMerger::merge(std::vector<Manifold>& patches, const Shape& shape, const Approach& approach) {
    if (patches.size() < 2) return;
    members_.clear();
    for (std::uint32_t i = 0; i < patches.size(); ++i) members_.push_back({gapOf(patches[i]), i, 0});
    std::sort(members_.begin(), members_.end());

    // Too many directions are made fewer by wider groups, which lose no point of support.
    constexpr float widestAngle = 0.5F;
    Leaders leaders;
    float angle = mergingAngle(shape);
    for (float drift = 0.1F * approach.graze; !formGroups(patches, angle, approach, drift, leaders);
         angle *= 2) {
        if (angle > widestAngle) break;
        drift = infinity;
    }

    const auto differs = [&](const Manifold& patch) { return patch.material != patches[0].material; };
    if (std::ranges::any_of(patches, differs)) splitByMaterial(patches, approach.margin, leaders);

    InplaceVector<Manifold, maxPatches> merged;
    for (const Member& leader : leaders) {
        merged.push_back(patches[leader.patch]);
        points_.clear();
        for (const Member& member : members_) {
            // A member far behind the leader is never reached, and must not crowd out the points that are.
            if (member.gap > std::max(leader.gap, 0.0F) + approach.margin) break;
            const Manifold& patch = patches[member.patch];
            if (member.group == leader.group)
                points_.insert(points_.end(), patch.points.begin(), patch.points.end());
        }
        if (points_.size() > merged.back().points.size()) {
            reducePoints(points_, 0.02F * shape.innerRadius, merged.back());
        }
    }
    patches.assign(merged.begin(), merged.end());
}

/// Normals in a group differ by less than `angle`, and by less than `drift` over the motion. False if some
/// members found no room.
bool PatchMerger::formGroups(const std::vector<Manifold>& patches, float angle, const Approach& approach,
                             float drift, Leaders& leaders) {
    const float rounding = 1e-5F * approach.distance;
    bool allPlaced = true;
    leaders.clear();
    for (Member& member : members_) {
        const Member* const leader = std::find_if(leaders.begin(), leaders.end(), [&](const Member& other) {
            const Vec3 difference = patches[member.patch].normal - patches[other.patch].normal;
            return difference.squaredNorm() <= square(angle) &&
                   std::abs(approach.closing(difference)) <= drift + rounding;
        });
        member.group = static_cast<std::uint32_t>(leader - leaders.begin());
        if (leader != leaders.end()) continue;
        if (leaders.full()) {
            allPlaced = false;
        } else {
            leaders.push_back(member);
        }
    }
    return allPlaced;
}

/// The groups that split off keep the normal of the whole, so a seam between materials is as smooth as any.
void PatchMerger::splitByMaterial(std::vector<Manifold>& patches, float margin, Leaders& leaders) {
    const std::size_t wholes = leaders.size();
    std::array<std::uint32_t, maxPatches> wholeOf{};
    std::iota(wholeOf.begin(), wholeOf.end(), 0U);
    for (Member& member : members_) {
        const std::uint32_t whole = member.group;
        if (whole >= wholes || member.gap > std::max(leaders[whole].gap, 0.0F) + margin) continue;
        Manifold& patch = patches[member.patch];
        const Member* const leader = std::find_if(leaders.begin(), leaders.end(), [&](const Member& other) {
            return wholeOf[other.group] == whole && patches[other.patch].material == patch.material;
        });
        if (leader != leaders.end()) {
            member.group = leader->group;
        } else if (!leaders.full()) {
            member.group = static_cast<std::uint32_t>(leaders.size());
            wholeOf[member.group] = whole;
            patch.normal = patches[leaders[whole].patch].normal;
            leaders.push_back(member);
        }
    }
    // Not std::sort, whose code for long ranges makes GCC warn of the array's bounds.
    for (Member* next = leaders.begin(); next != leaders.end(); ++next) {
        std::rotate(std::upper_bound(leaders.begin(), next, *next), next, next + 1);
    }
}

}  // namespace nwphx
