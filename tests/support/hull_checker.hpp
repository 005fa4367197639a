// What must hold of the hull of any points. Free of Catch2, so that a fuzzer can use it too.
#pragma once

#include <algorithm>
#include <set>
#include <span>
#include <string>
#include <utility>

#include "shapes/convex.hpp"
#include "shapes/tuning.hpp"

namespace nwphx::test {

class HullChecker {
public:
    HullChecker(const Hull& hull, std::span<const Vec3> points) : hull_(hull), points_(points) {
        const Aabb bounds = boundsOf(hull);
        size_ = bounds.diagonal().cast<double>().norm();
        rounding_ = 3e-7 * bounds.max().cwiseMax(-bounds.min()).maxCoeff();
    }

    /// The first property that fails, or nothing. `tolerance` is a fraction of the hull's size.
    [[nodiscard]] std::string fault(double tolerance = 1.5e-3) const {
        if (hull_.vertices.size() > tuning::hullMaxVertices) return "too many vertices";
        if (!isClosed()) return "the faces and edges do not make a closed surface";
        if (!hasConvexFlatFaces()) return "a face is not a flat convex polygon";
        if (!holds(hull_.vertices, 0)) return "a vertex is above a face";
        if (!holds(points_, tolerance)) return "a point is outside";
        if (!hasInside()) return "the inner ball is wrong";
        if (!findsSupports(tolerance)) return "a support vertex is wrong";
        return "";
    }

private:
    using HalfEdge = std::pair<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t>;  // from, to and face

    static double heightOf(const Vec3& point, const Hull::Face& face) {
        return face.normal.cast<double>().dot(point.cast<double>()) - face.offset;
    }

    [[nodiscard]] Vec3d cornerOf(const Hull::Face& face, std::uint32_t index) const {
        return hull_.vertices[hull_.cornersOf(face)[index % face.count]].cast<double>();
    }

    [[nodiscard]] bool isClosed() const {
        std::set<HalfEdge> halfEdges;
        std::vector<int> facesAtVertex(hull_.vertices.size());
        for (std::uint32_t face = 0; face < hull_.faces.size(); ++face) {
            const std::span<const std::uint32_t> corners = hull_.cornersOf(hull_.faces[face]);
            if (corners.size() < 3) return false;
            for (std::size_t i = 0; i < corners.size(); ++i) {
                halfEdges.insert({{corners[i], corners[(i + 1) % corners.size()]}, face});
                ++facesAtVertex.at(corners[i]);
            }
        }
        for (const Hull::Edge& edge : hull_.edges) {
            const auto [from, to] = edge.vertices;
            if (edge.faces[0] == edge.faces[1]) return false;
            if (halfEdges.erase({{from, to}, edge.faces[0]}) + halfEdges.erase({{to, from}, edge.faces[1]}) !=
                2)
                return false;
        }
        return halfEdges.empty() && *std::min_element(facesAtVertex.begin(), facesAtVertex.end()) >= 3 &&
               hull_.vertices.size() + hull_.faces.size() == hull_.edges.size() + 2;
    }

    [[nodiscard]] bool hasConvexFlatFaces() const {
        for (const Hull::Face& face : hull_.faces) {
            if (!(std::abs(face.normal.norm() - 1) < 1e-6F)) return false;
            for (std::uint32_t i = 0; i < face.count; ++i) {
                const Vec3d corner = cornerOf(face, i + 1);
                const Vec3d turn = (corner - cornerOf(face, i)).cross(cornerOf(face, i + 2) - corner);
                if (turn.dot(face.normal.cast<double>()) <= 0) return false;
                if (heightOf(corner.cast<float>(), face) < -1e-3 * size_ - 2 * rounding_) return false;
            }
        }
        return true;
    }

    [[nodiscard]] bool holds(std::span<const Vec3> points, double tolerance) const {
        const double allowed = tolerance * size_ + (tolerance > 0 ? 3 : 1) * rounding_;
        const std::size_t stride = 1 + points.size() / (1 + maxTests / hull_.faces.size());
        for (std::size_t i = 0; i < points.size(); i += stride) {
            for (const Hull::Face& face : hull_.faces) {
                if (!(heightOf(points[i], face) <= allowed)) return false;
            }
        }
        return true;
    }

    [[nodiscard]] bool hasInside() const {
        return hull_.innerRadius > 0 &&
               std::all_of(hull_.faces.begin(), hull_.faces.end(), [&](const Hull::Face& face) {
                   const double height = heightOf(hull_.centroid, face);
                   return height < 0 && height <= rounding_ - hull_.innerRadius;
               });
    }

    // Planes alone would not notice a sharp tip that was cut off.
    [[nodiscard]] bool findsSupports(double tolerance) const {
        for (std::size_t i = 0; i < 16; ++i) {
            const Vec3 normal = hull_.faces[i * 7919 % hull_.faces.size()].normal;
            const Vec3 direction = i % 2 == 0 ? normal : perpendicular(normal);
            const auto hint = static_cast<std::uint32_t>(i * 104729 % hull_.vertices.size());
            const Vec3d found = hull_.vertices[hull_.supportVertex(direction, hint)].cast<double>();
            const auto extendsBeyond = [&](std::span<const Vec3> points, double allowed) {
                return std::any_of(points.begin(), points.end(), [&](const Vec3& point) {
                    return direction.cast<double>().dot(point.cast<double>() - found) > allowed;
                });
            };
            if (extendsBeyond(hull_.vertices, 1e-6 * size_ + 2 * rounding_)) return false;
            if (extendsBeyond(points_, 4 * tolerance * size_ + 8 * rounding_)) return false;
        }
        return true;
    }

    static constexpr std::size_t maxTests = 2'000'000;  ///< of a point against a face

    const Hull& hull_;
    std::span<const Vec3> points_;
    double size_;
    double rounding_;
};

}  // namespace nwphx::test
