#pragma once

#include <array>
#include <span>
#include <vector>

#include "base/math.hpp"

namespace nwphx {

/// An approximate oriented bounding box (OBB) of a point cloud: its axes follow the length, width and
/// thickness.
struct OrientedBounds {
    explicit OrientedBounds(std::span<const Vec3> points);

    std::array<Vec3, 4> tetrahedron;  ///< four of the points, far apart
    Aabb bounds;
    Mat3d axes;  ///< in columns
    Vec3d centre;
    Vec3d sizes;      ///< along the axes
    double rounding;  ///< one or two float ULPs at the largest coordinate

    /// Whether the size along an axis is too small for a usable solid.
    [[nodiscard]] bool isFlatAlong(int axis) const;
    [[nodiscard]] bool isFlat() const { return isFlatAlong(0) || isFlatAlong(1) || isFlatAlong(2); }

    /// The size that the solid gets where the cloud is flat.
    [[nodiscard]] double thinSize() const;
};

/// Points whose hull is a thin solid around a flat cloud.
std::vector<Vec3> thickened(std::span<const Vec3> points, const OrientedBounds& obb);

/// The corners of a box that holds the cloud, and that has volume whatever the cloud is.
std::vector<Vec3> boxAround(const OrientedBounds& obb);

}  // namespace nwphx
