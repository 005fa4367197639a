#include "shapes/build/mesh_surface.hpp"

#include <cassert>

#include "shapes/unit_check.hpp"

namespace nwphx {
namespace {

/// Sutherland-Hodgman clipping: replaces `kept` by the part of a polygon that is not above the plane.
void clipPolygon(std::span<const Vec3> outline, const CutPlane& plane, double snap, std::vector<Vec3>& kept) {
    kept.clear();
    if (outline.empty()) return;
    Vec3 from = outline.back();
    double fromHeight = plane.heightOf(from);
    for (const Vec3& to : outline) {
        const double toHeight = plane.heightOf(to);
        if (std::min(fromHeight, toHeight) < -snap && std::max(fromHeight, toHeight) > snap) {
            const Vec3d crossing = fromHeight * to.cast<double>() - toHeight * from.cast<double>();
            kept.emplace_back((crossing / (fromHeight - toHeight)).cast<float>());
        }
        if (toHeight <= snap) kept.push_back(to);
        from = to;
        fromHeight = toHeight;
    }
}

std::vector<Vec3> squareAcross(const CutPlane& plane, const Aabb& bounds) {
    const Vec3d centre = bounds.center().cast<double>() - plane.heightOf(bounds.center()) * plane.normal;
    const Vec3d u = plane.normal.unitOrthogonal() * bounds.cast<double>().sizes().norm();
    const Vec3d v = plane.normal.cross(u);
    return {(centre + u).cast<float>(), (centre + v).cast<float>(), (centre - u).cast<float>(),
            (centre - v).cast<float>()};
}

}  // namespace

Vec3d MeshSurface::centreOf(const Polygon& polygon) const {
    Vec3d sum = Vec3d::Zero();
    for (const Vec3& corner : cornersOf(polygon)) sum += corner.cast<double>();
    return sum / polygon.count;
}

double MeshSurface::areaOf(const Polygon& polygon) const {
    const auto spoke = [&](std::uint32_t index) -> Vec3d {
        return (corners[polygon.first + index] - corners[polygon.first]).cast<double>();
    };
    Vec3d twice = Vec3d::Zero();
    for (std::uint32_t index = 2; index < polygon.count; ++index)
        twice += spoke(index - 1).cross(spoke(index));
    return twice.norm() / 2;
}

void MeshSurface::add(std::span<const Vec3> outline, const Vec3& normal, float weight) {
    assert(outline.size() >= 3);
    polygons.push_back({normal, static_cast<std::uint32_t>(corners.size()),
                        static_cast<std::uint32_t>(outline.size()), weight});
    corners.insert(corners.end(), outline.begin(), outline.end());
}

MeshSurface polygonsOf(const ClosedMesh& mesh) {
    MeshSurface surface;
    forEachTriangle(mesh, Vec3d::Zero(), [&](const Vec3d& a, const Vec3d& b, const Vec3d& c) {
        const Vec3d area = (b - a).cross(c - a);
        const std::array<Vec3, 3> outline = {a.cast<float>(), b.cast<float>(), c.cast<float>()};
        if (area.squaredNorm() > 0) surface.add(outline, area.normalized().cast<float>());
    });
    return surface;
}

MeshSurface surfaceBelow(const MeshSurface& surface, const CutPlane& plane, double snap) {
    assert(snap >= 0);
    assert(isUnitOrNonFinite(plane.normal));
    MeshSurface below;
    std::vector<Vec3> kept;
    for (const MeshSurface::Polygon& polygon : surface.polygons) {
        const std::span<const Vec3> outline = surface.cornersOf(polygon);
        double lowest = infinity;
        double highest = -infinity;
        for (const Vec3& corner : outline) {
            const double height = plane.heightOf(corner);
            lowest = std::min(lowest, height);
            highest = std::max(highest, height);
        }
        if (highest <= snap) {
            if (lowest < -snap || plane.normal.dot(polygon.normal.cast<double>()) > 0)
                below.add(outline, polygon.normal, polygon.weight);
        } else if (lowest < -snap) {
            clipPolygon(outline, plane, snap, kept);
            below.add(kept, polygon.normal, polygon.weight);
        }
    }
    return below;
}

std::vector<Vec3> cornersOfCell(std::span<const CutPlane> planes, const Aabb& bounds) {
    std::vector<Vec3> corners;
    std::vector<Vec3> kept;
    for (const CutPlane& plane : planes) {
        std::vector<Vec3> face = squareAcross(plane, bounds);
        for (const CutPlane& other : planes) {
            if (&other == &plane) continue;
            clipPolygon(face, other, 0, kept);
            face.swap(kept);
        }
        corners.insert(corners.end(), face.begin(), face.end());
    }
    return corners;
}

}  // namespace nwphx
