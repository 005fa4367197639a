// Parts of a mesh's surface, and how planes cut them.
#pragma once

#include "shapes/mesh/closed_mesh.hpp"

namespace nwphx {

/// Keeps what lies below it.
struct CutPlane {
    Vec3d normal;  ///< unit
    double offset;

    [[nodiscard]] double heightOf(const Vec3& point) const {
        return normal.dot(point.cast<double>()) - offset;
    }
    [[nodiscard]] CutPlane reversed() const { return {-normal, -offset}; }
};

/// A soup of convex polygons.
struct MeshSurface {
    struct Polygon {
        Vec3 normal;          ///< unit, outward
        std::uint32_t first;  ///< into `corners`
        std::uint32_t count;
        float weight = 1;  ///< how many times its own area it stands for, where it is a sample
    };

    std::vector<Vec3> corners;
    std::vector<Polygon> polygons;

    [[nodiscard]] std::span<const Vec3> cornersOf(const Polygon& polygon) const {
        return std::span(corners).subspan(polygon.first, polygon.count);
    }

    [[nodiscard]] Vec3d centreOf(const Polygon& polygon) const;
    [[nodiscard]] double areaOf(const Polygon& polygon) const;

    void add(std::span<const Vec3> outline, const Vec3& normal, float weight = 1);
};

MeshSurface polygonsOf(const ClosedMesh& mesh);

/// The surface of the solid below a plane, without the cut face. Corners within `snap` count as on the plane,
/// and a polygon that lies in it goes with the solid behind it.
MeshSurface surfaceBelow(const MeshSurface& surface, const CutPlane& plane, double snap);

/// The corners of the space below all the planes, as far as it lies in `bounds`, and some beyond. They
/// repeat.
std::vector<Vec3> cornersOfCell(std::span<const CutPlane> planes, const Aabb& bounds);

}  // namespace nwphx
