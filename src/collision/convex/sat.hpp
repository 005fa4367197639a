// SAT, the separating axis test, for small polyhedra: every face at once in SIMD lanes, and then only the few
// edges that the faces' heights do not rule out.
#pragma once

#include <span>

#include "collision/convex/support_shape.hpp"
#include "collision/tuning.hpp"
#include "shapes/hull.hpp"

namespace nwphx {

/// A hull, or a triangle with a face on each side.
struct Polytope {
    static constexpr std::size_t maxVertices = tuning::satMaxVertices;
    static constexpr std::size_t maxFaces = 2 * maxVertices;
    static constexpr std::size_t maxEdges = 3 * maxVertices;

    std::span<const Vec3> vertices;
    std::span<const Hull::Face> faces;
    std::span<const Hull::Edge> edges;

    [[nodiscard]] bool isSmall() const {
        return vertices.size() <= maxVertices && faces.size() <= maxFaces && edges.size() <= maxEdges;
    }
};

/// What a polytope turns toward an axis: a face, or else a vertex whose best face is still to be found.
struct PolytopeSide {
    const Hull::Face* face = nullptr;
    const Vec3* vertex = nullptr;
};

struct PolytopeAxis {
    Vec3d normal;  ///< unit, from B toward A
    float separation;
    PolytopeSide ofA;
    PolytopeSide ofB;
};

/// Finds the best of the face normals and the normals to pairs of edges; B's faces and then A's win ties. In
/// overlap that is the best of all axes. A is a hull in the common frame. False if they are more than
/// `margin` apart.
bool findPolytopeAxis(const Polytope& a, const Polytope& b, const Placement& placementOfB,
                      const Tolerances& tolerances, float margin, PolytopeAxis& axis);

}  // namespace nwphx
