#pragma once

#include <vector>

#include "shapes/bvh.hpp"
#include "world/body.hpp"

namespace nwphx {

/// A tree of the dynamic bodies' tight boxes, which rays cross faster than the broad phase's. It is built
/// only once so many rays have been cast into an unchanged world that it will pay.
struct RayIndex {
    std::size_t raysSinceChange = 0;
    bool built = false;
    Bvh tree;
    std::vector<BodyId> bodies;  ///< by the tree's item

    /// A body has come, gone or moved.
    void forget() {
        raysSinceChange = 0;
        built = false;
    }
};

}  // namespace nwphx
