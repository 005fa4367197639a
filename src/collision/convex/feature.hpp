#pragma once

#include "base/inplace_vector.hpp"
#include "base/math.hpp"
#include "collision/tuning.hpp"

namespace nwphx {

/// The points where `normal . x == offset`. The normal is a unit vector out of the shape.
struct FacePlane {
    Vec3d normal;
    double offset;

    [[nodiscard]] double heightOf(const Vec3d& point) const { return normal.dot(point) - offset; }
};

/// A supporting feature: the vertex, edge or face that a shape turns toward another.
struct SupportFeature {
    enum class Kind { Point, Line, Polygon, Disc };
    static constexpr std::size_t maxCorners = tuning::featureMaxCorners;

    Kind kind = Kind::Point;

    /// The point; the ends of the line; the polygon, wound about its normal; or four points of the circle.
    InplaceVector<Vec3d, maxCorners> corners;

    FacePlane plane;       ///< of a polygon or disc
    Vec3d centre;          ///< of a disc
    double radius = 0;     ///< of a disc, or of the surface's curve across a line
    double shortfall = 0;  ///< how far the corners may miss the lowest point so as to persist between steps

    [[nodiscard]] bool hasArea() const { return kind == Kind::Polygon || kind == Kind::Disc; }

    void setPoint(const Vec3d& point) {
        start(Kind::Point, 0);
        corners.push_back(point);
    }

    void setLine(const Vec3d& from, const Vec3d& to, double curveRadius) {
        start(Kind::Line, curveRadius);
        corners.push_back(from);
        corners.push_back(to);
    }

    /// The caller adds the corners.
    void start(Kind newKind, double newRadius) {
        kind = newKind;
        radius = newRadius;
        shortfall = 0;
        corners.clear();
    }
};

/// A unit vector at right angles to the vector `axis`, which is not zero.
inline Vec3d acrossAxis(const Vec3d& axis) {
    const bool alongX = std::abs(axis.x()) > std::abs(axis.z());
    return (alongX ? Vec3d(axis.y(), -axis.x(), 0) : Vec3d(0, axis.z(), -axis.y())).normalized();
}

}  // namespace nwphx
