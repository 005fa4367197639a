#pragma once

#include <optional>
#include <vector>

#include "collision/footprint.hpp"

namespace nwphx {

/// Gathers the patches between one convex shape and the triangles near it, in the shape's frame, as if the
/// triangles were one surface.
class MeshPatches {
public:
    /// The shape must outlive `finish`.
    void begin(const Convex& convex, const Approach& approach);

    /// Returns the patch if the shape is sure to meet the triangle's face there, and else null.
    const Manifold* add(Facet facet);

    /// Appends the patches, but for those that another makes needless.
    void finish(std::vector<Manifold>& manifolds);

private:
    enum class Kind {
        Holding,   ///< on a face, and with the shape's lowest point: it keeps all of the shape off that plane
        Face,      ///< on a face, which the shape's lowest point lies beside
        Edge,      ///< on an edge or a corner
        Doubtful,  ///< on a face, though the way out through an inner edge is shorter
    };

    struct Found {
        Manifold patch;
        Facet facet;
        Kind kind;
    };

    bool addSmooth(const Facet& facet, float planeGap);
    void addAny(const Facet& facet, float planeGap);
    void addFace(const Manifold& patch, const Facet& facet, float planeGap);
    bool collideFace(const Facet& facet, const Vec3& travel, Manifold& patch) const;

    [[nodiscard]] bool liesBehind(const Facet& facet, const UnitPlane& plane) const;
    [[nodiscard]] bool isExplainedByAnother(const Found& doubtful) const;
    bool survives(Found& found, const UnitPlane& holding) const;

    const Convex* convex_ = nullptr;
    Approach approach_{Vec3::Zero(), 0, 0};
    Footprint footprint_;
    std::vector<Found> found_;
    std::optional<Facet> pierced_;  ///< a triangle that overlaps the shape, yet gave no patch
};

}  // namespace nwphx
