#pragma once

#include <cstdint>

#include "base/math.hpp"
#include "shapes/ray.hpp"

namespace nwphx {

/// A tree of boxes that come, go and move: the broad phase. Only `insert` allocates, and a failed one changes
/// nothing.
class BoxTree {
public:
    enum class Leaf : std::uint32_t { None = UINT32_MAX };

    Leaf insert(const Aabb& box, std::uint32_t item);
    void remove(Leaf leaf);
    void move(Leaf leaf, const Aabb& box);

    /// Calls `visit(item)` for each leaf whose box meets `box`.
    template <class Visit>
    void query(const Aabb& box, Visit&& visit) const;

    /// Calls `visit(item)` for each leaf whose box the ray meets, near ones first. The visitor may shorten
    /// `ray.limit`.
    template <class Visit>
    void castRay(Ray& ray, Visit&& visit) const;
};

}  // namespace nwphx
