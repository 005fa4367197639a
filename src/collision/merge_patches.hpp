#pragma once

#include <cstdint>
#include <vector>

#include "collision/approach.hpp"
#include "shapes/shape.hpp"

namespace nwphx {

/// The most patches that one pair of shapes is given.
inline constexpr std::size_t maxPatches = 12;

/// Joins the patches of a pair that have one material and nearly the same normal. It holds only scratch
/// memory.
class PatchMerger {
public:
    /// Leaves at most `maxPatches`, the deepest first, each with the normal of its deepest member. `shape` is
    /// A. Materials are mixed only where there is no room to keep them apart.
    void merge(std::vector<Manifold>& patches, const Shape& shape, const Approach& approach);

private:
    struct Member {
        float gap;
        std::uint32_t patch;
        std::uint32_t group;

        /// The deeper comes first.
        bool operator<(const Member& other) const {
            return gap < other.gap || (gap == other.gap && patch < other.patch);
        }
    };

    /// The deepest member of each group.
    using Leaders = InplaceVector<Member, maxPatches>;

    bool formGroups(const std::vector<Manifold>& patches, float angle, const Approach& approach, float drift,
                    Leaders& leaders);
    void splitByMaterial(std::vector<Manifold>& patches, float margin, Leaders& leaders);

    std::vector<Member> members_;
    std::vector<ManifoldPoint> points_;
};

}  // namespace nwphx
