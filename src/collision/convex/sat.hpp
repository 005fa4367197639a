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

inline Polytope polytopeOf(const Hull& hull) {
    return {hull.vertices, hull.faces, hull.edges};
}

/// The face that looks best along a direction.
inline const Hull::Face& faceOfBox(const Hull& box, const Vec3& direction) {
    assert(box.isBox);
    const Vec3 sizes = direction.cwiseAbs();
    int axis = sizes.y() > sizes.x() ? 1 : 0;
    if (sizes.z() > sizes[axis]) axis = 2;
    return box.faces[2 * axis + (direction[axis] > 0 ? 1 : 0)];
}

/// What a polytope turns toward an axis: a face, or else a vertex whose best face is still to be found.
struct PolytopeSide {
    const Hull::Face* face = nullptr;
    const Vec3* vertex = nullptr;
};

struct PolytopeAxis {
    Vec3 normal;  ///< unit, from B toward A
    float separation;
    PolytopeSide ofA;
    PolytopeSide ofB;
};

/// Finds the best of the face normals and the normals to pairs of edges; B's faces and then A's win ties. In
/// overlap that is the best of all axes. `rotation` and `translation` bring B into A's frame. False if
/// they are more than `margin` apart, and then only the separation is set, to a bound from below.
bool findPolytopeAxis(const Polytope& a, const Polytope& b, const Mat3& rotation, const Vec3& translation,
                      const Tolerances& tolerances, float margin, PolytopeAxis& axis);

/// The same for two boxes, whose 15 axes have closed forms.
bool findBoxAxis(const Hull& a, const Hull& b, const Mat3& rotation, const Vec3& translation,
                 const Tolerances& tolerances, float margin, PolytopeAxis& axis);

}  // namespace nwphx
