// The narrow phase between any two shapes, one of which moves.
#pragma once

#include <optional>
#include <vector>

#include "collision/manifold.hpp"
#include "collision/manifold_merger.hpp"
#include "collision/mesh/mesh_manifolds.hpp"
#include "collision/shape_pair.hpp"

namespace nwphx {

/// Finds contact manifolds. It holds only scratch memory, so that a call seldom allocates.
class Collider {
public:
    /// Replaces `manifolds` with those that lie within `margin` now, or that A hits along its motion. Normals
    /// and positions are in world axes. Where A would cut an edge by less than `ghostTolerance`, it gets the
    /// normal of the surface that it slides along, so that internal edges and near misses cause no ghost
    /// collisions.
    ///
    /// Returns the clearance, for where it finds none: a distance that the shapes are at least apart.
    float collide(const ShapePair& pair, float margin, float ghostTolerance,
                  std::vector<Manifold>& manifolds);

    /// The time of impact: the fraction of the motion after which A lies `depth` deeper in B than it started,
    /// or than first contact; none if it never does.
    static std::optional<float> timeOfImpact(const ShapePair& pair, float depth);

private:
    MeshManifolds meshManifolds_;
    ManifoldMerger merger_;
};

}  // namespace nwphx
