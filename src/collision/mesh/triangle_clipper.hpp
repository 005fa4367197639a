#pragma once

#include "collision/convex/lane_clipping.hpp"
#include "collision/mesh/local_triangle.hpp"

namespace nwphx {

/// Finds the points of one shape's lowest features that lie over the faces of many triangles. Spheres,
/// capsules and plain hulls are clipped in lanes; for the rest it calls on collide_convex.hpp.
class TriangleClipper {
public:
    static constexpr unsigned allCorners = 7;

    struct Result {
        bool clear = false;    ///< a face of the shape has the whole triangle beyond the margin
        unsigned corners = 0;  ///< a bit for each of the triangle's that lies under the shape, within it
    };

    /// The shape must outlive the other calls.
    void setShape(const Convex& convex);

    /// The manifold on the triangle's normal with the shape moved by `sweepOffset`. It has no points where
    /// none is within `margin`. Those over the triangle's corners may be left out unless they are `wanted`.
    Result clip(const LocalTriangle& triangle, const Vec3& sweepOffset, float margin, unsigned wanted,
                Manifold& manifold);

    /// The same for a whole plane.
    void clip(const UnitPlane& plane, float margin, Manifold& manifold);

private:
    [[nodiscard]] bool findLowestFeature(const Vec3& up);
    void addFurtherFaces(const LanePrism& prism, const Vec3x4* corners, unsigned wanted, float margin,
                         float tolerance, ClippedPoints& points, Result& result) const;
    void finish(ClippedPoints& points, const Vec3& normal, Manifold& manifold) const;

    const Convex* convex_ = nullptr;
    const Hull* hull_ = nullptr;
    float innerRadius_ = 0;
    float magnitude_ = 0;
    float tolerance_ = 0;               ///< how far beside a feature a point still counts as over it
    const Hull::Face* face_ = nullptr;  ///< that `lowest_` holds: neighbouring triangles mostly meet the same
    LanePolygon lowest_;
};

}  // namespace nwphx
