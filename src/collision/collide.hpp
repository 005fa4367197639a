// Contact between any two shapes, one of which moves.
#pragma once

#include <optional>
#include <vector>

#include "collision/manifold.hpp"
#include "collision/merge_patches.hpp"
#include "collision/mesh_patches.hpp"
#include "collision/shape_pair.hpp"

namespace nwphx {

/// Finds patches between shapes. It holds only scratch memory, so that a call seldom allocates.
class Collider {
public:
    /// Replaces `manifolds` with the patches that lie within `margin` now, or that A meets along its motion.
    /// Normals and positions are in world axes. A patch that A would only graze, by less than `graze`, has
    /// the normal of the surface that it slides along, so that seams and near misses do not stop it.
    void collide(const ShapePair& pair, float margin, float graze, std::vector<Manifold>& manifolds);

    /// The share of the motion after which A lies `depth` deeper in B than it started, or than touching;
    /// none if it never does.
    static std::optional<float> sweep(const ShapePair& pair, float depth);

private:
    MeshPatches meshPatches_;
    PatchMerger merger_;
};

}  // namespace nwphx
