#pragma once

#include <optional>
#include <vector>

#include "collision/mesh/corner_set.hpp"
#include "collision/mesh/footprint.hpp"
#include "collision/mesh/triangle_clipper.hpp"

namespace nwphx {

/// Gathers the manifolds between one convex shape and the triangles near it, in the shape's frame, with
/// internal edge removal: as if the triangles were one surface.
class MeshManifolds {
public:
    /// The shape must outlive `finish`.
    void begin(const Convex& convex, const SpeculativeSweep& sweep);

    /// Returns the manifold if the shape is sure to hit the triangle's face there, and else null.
    const Manifold* add(LocalTriangle triangle);

    /// Appends the manifolds, but for those that another makes redundant.
    void finish(std::vector<Manifold>& manifolds);

private:
    enum class Kind {
        Blocking,   ///< on a face, with the shape's lowest point: it keeps the shape off that plane
        Face,       ///< on a face, which the shape's lowest point lies beside
        Edge,       ///< on an edge or a corner
        Tentative,  ///< on a face, though an internal edge has less penetration
    };

    struct Candidate {
        Manifold manifold;
        LocalTriangle triangle;
        Kind kind;
    };

    bool addAcrossInternalEdges(const LocalTriangle& triangle, float planeSeparation, unsigned peaks);
    void addGeneral(const LocalTriangle& triangle, float planeSeparation);
    void addFace(const Manifold& manifold, const LocalTriangle& triangle, float planeSeparation);
    TriangleClipper::Result clipToFace(const LocalTriangle& triangle, const Vec3& sweepOffset,
                                       unsigned corners, Manifold& manifold);
    bool collideFace(const LocalTriangle& triangle, const Vec3& sweepOffset, Manifold& manifold);

    [[nodiscard]] bool liesBehind(const LocalTriangle& triangle, const UnitPlane& plane) const;
    [[nodiscard]] bool isExplainedByAnother(const Candidate& tentative) const;
    bool survives(Candidate& candidate, const UnitPlane& blocking);

    const Convex* convex_ = nullptr;
    SpeculativeSweep sweep_{Vec3::Zero(), 0, 0};
    Footprint footprint_;
    TriangleClipper clipper_;
    CornerSet corners_;  ///< that a candidate already has a point for
    std::vector<Candidate> candidates_;
    std::optional<LocalTriangle> pierced_;  ///< a triangle that overlaps the shape, yet gave no manifold
};

}  // namespace nwphx
