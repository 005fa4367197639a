#pragma once

#include <cassert>

#include "shapes/hull.hpp"

namespace nwphx {

/// Adds up pieces of a solid, for its volume and centroid.
struct VolumeSum {
    double volume = 0;
    Vec3d moment = Vec3d::Zero();  ///< the integral of x over the volume

    void add(double pieceVolume, const Vec3d& pieceCentroid) {
        volume += pieceVolume;
        moment += pieceVolume * pieceCentroid;
    }

    /// Adds the tetrahedron between the origin and a triangle of the surface; gives its signed volume.
    double addTetrahedron(const Vec3d& a, const Vec3d& b, const Vec3d& c) {
        const double pieceVolume = a.dot((b - a).cross(c - a)) * (1.0 / 6);
        add(pieceVolume, 0.25 * (a + b + c));
        return pieceVolume;
    }

    [[nodiscard]] Vec3d centroid() const { return volume > 0 ? Vec3d(moment / volume) : Vec3d::Zero(); }
};

/// Calls `visit(a, b, c)` for each triangle of the hull's surface, with corners measured from `origin`.
template <class Visit>
void forEachTriangle(const Hull& hull, const Vec3d& origin, Visit&& visit) {
    for (const Hull::Face& face : hull.faces) {
        const auto corner = [&](std::uint32_t index) -> Vec3d {
            return hull.vertices[hull.corners[face.first + index]].cast<double>() - origin;
        };
        assert(face.count >= 3);
        const Vec3d first = corner(0);
        Vec3d previous = corner(1);
        for (std::uint32_t index = 2; index < face.count; ++index) {
            const Vec3d next = corner(index);
            visit(first, previous, next);
            previous = next;
        }
    }
}

}  // namespace nwphx
