// Contact clipping for small polygons, in single precision, with an edge in each lane (Liang and Barsky).
// clipping.hpp serves the other features, and shapes whose coordinates are too large for a float.
#pragma once

#include <span>

#include "collision/convex/clipping.hpp"
#include "shapes/hull.hpp"

namespace nwphx {

/// A convex polygon that is wound about its normal; or a segment, or a point.
struct LanePolygon {
    static constexpr std::size_t maxCorners = 8;

    /// The corners are packed.
    void setCorners(std::span<const float4::Value> packedCorners);

    /// A hull's face of up to `maxCorners`, in its own frame or in another.
    void setFace(const Hull& hull, const Hull::Face& face);
    void setFace(const Hull& hull, const Hull::Face& face, const Mat3& rotation, const Vec3& translation);

    [[nodiscard]] std::size_t groups() const { return (count + 3) / 4; }
    /// A bit for each lane of a group that has a corner.
    [[nodiscard]] unsigned lanesOf(std::size_t group) const { return ((1U << count) - 1) >> 4 * group & 15U; }

    std::size_t count = 0;
    std::array<Vec3x4, maxCorners / 4> corners;
    std::array<Vec3x4, maxCorners / 4> edges;  ///< to the next corner; zero in a spare lane
    Vec3 normal;
    float offset = 0;
};

/// A clipping volume. Each plane is packed as its normal, of any length, and its offset.
struct LanePrism {
    LanePrism() = default;

    /// The extrusion of a polygon along the direction `outward` that it faces.
    LanePrism(const LanePolygon& polygon, const Vec3& outward, float tolerance);

    float4::Value base;  ///< scaled to give heights along the prism
    std::size_t sideCount = 0;
    std::array<float4::Value, LanePolygon::maxCorners> sides;
    std::array<float, LanePolygon::maxCorners> tolerances;  ///< how far beyond a side still counts as within
};

/// Adds the ends of the parts of a polygon's edges that lie in a prism, up to `margin` over its base.
void addClippedEdges(const LanePolygon& polygon, const LanePrism& prism, float margin, ClippedPoints& points);

/// A face, seen along `up` from the corners of another.
struct Overhang {
    const LanePolygon& face;
    Vec3 up;
    float margin;
    float tolerance;

    /// Returns those of the `lanes` whose corners lie under the face, within the margin. For those that are
    /// `wanted` too, it adds the point of the face.
    unsigned addPointsOver(const Vec3x4& corners, unsigned lanes, unsigned wanted,
                           ClippedPoints& points) const;
};

/// Of the faces at a hull's vertex, the one that faces `direction` best.
const Hull::Face& bestFaceAt(const Hull& hull, const Vec3& vertex, const Vec3& direction);

/// A hull of many faces tips from one on to the next within a step. Calls `visit(face)` for those of up to
/// `maxCorners`, other than `best`, that look about along `direction` and have a corner x with
/// `up . x <= limit`.
template <class Visit>
void forEachFurtherFace(const Hull& hull, const Hull::Face& best, const Vec3& direction, const Vec3& up,
                        float limit, const Visit& visit) {
    if (hull.faces.size() <= tuning::facesOfBox) return;
    const Vec3x4 facing = inEveryLane(direction);
    const auto isLow = [&](std::uint32_t corner) { return up.dot(hull.vertices[corner]) <= limit; };
    for (std::size_t group = 0; group < hull.faceLanes.size(); ++group) {
        const float4::Value cosines = loadPoints(hull.faceLanes[group].normals).dot(facing);
        float4::forEachLane(float4::bits(cosines > tuning::bearingCosine), [&](unsigned lane) {
            if (4 * group + lane >= hull.faces.size()) return;
            const Hull::Face& face = hull.faces[4 * group + lane];
            if (&face != &best && face.count <= LanePolygon::maxCorners &&
                std::ranges::any_of(hull.cornersOf(face), isLow))
                visit(face);
        });
    }
}

}  // namespace nwphx
