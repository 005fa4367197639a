#pragma once

#include <cstdint>
#include <vector>

#include "collision/speculative_sweep.hpp"
#include "collision/tuning.hpp"
#include "shapes/shape.hpp"

namespace nwphx {

/// Clusters the manifolds of a pair by normal and material, and reduces each cluster to one. It holds only
/// scratch memory.
class ManifoldMerger {
public:
    /// Leaves at most `tuning::maxManifoldsPerPair`, the deepest first, each with the normal of its deepest
    /// member. `shape` is A. Materials are mixed only where there is no room to keep them apart.
    void merge(std::vector<Manifold>& manifolds, const Shape& shape, const SpeculativeSweep& sweep);

private:
    struct Member {
        float separation;
        std::uint32_t manifold;
        std::uint32_t cluster;

        /// The deeper comes first.
        bool operator<(const Member& other) const {
            return separation < other.separation ||
                   (separation == other.separation && manifold < other.manifold);
        }
    };

    /// The deepest member of each cluster.
    using Leaders = InplaceVector<Member, tuning::maxManifoldsPerPair>;

    bool formClusters(const std::vector<Manifold>& manifolds, float angle, const SpeculativeSweep& sweep,
                      float drift, bool isLast, Leaders& leaders);
    void splitByMaterial(std::vector<Manifold>& manifolds, float margin, Leaders& leaders);

    std::vector<Member> members_;
    std::vector<ManifoldPoint> points_;
};

}  // namespace nwphx
