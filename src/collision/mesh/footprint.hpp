#pragma once

#include "collision/mesh/local_triangle.hpp"
#include "collision/speculative_sweep.hpp"
#include "collision/tuning.hpp"
#include "shapes/four_points.hpp"

namespace nwphx {

/// Culls, without a full test, the triangles that a convex shape cannot hit and those whose edges it cannot.
/// Only the shape's footprint counts: the part of it that is within the speculative distance of a triangle's
/// plane.
class Footprint {
public:
    enum class Place {
        Outside,
        Inside,
        AcrossInternalEdges,  ///< and no others
        AcrossActiveEdges,
    };

    struct Finding {
        Place place;
        float separation;  ///< from the triangle's plane to the shape's lowest point
    };

    /// The shape must outlive the calls to `locate`.
    void setShape(const Convex& convex);

    [[nodiscard]] Finding locate(const LocalTriangle& triangle, const SpeculativeSweep& sweep);

private:
    static constexpr std::size_t maxGroups = tuning::footprintMaxGroups;

    void setPoints(std::span<const Vec3> points, float radius);
    [[nodiscard]] bool liesBeyondAny(const std::array<UnitPlane, 3>& sides) const;
    [[nodiscard]] float4::Value heightsOver(const UnitPlane& plane, std::size_t group) const;
    [[nodiscard]] float measureHeights(const UnitPlane& face, float speculativeDistance);
    [[nodiscard]] Place placeWithin(const LocalTriangle& triangle, const SpeculativeSweep& sweep,
                                    float separation) const;
    [[nodiscard]] bool liesBeyond(const UnitPlane& side) const;

    /// The smallest of u / |h| in each lane, for the points under the top and for those over it.
    struct Slopes {
        float4::Value ofLow;
        float4::Value ofHigh;
    };
    [[nodiscard]] Slopes slopesBeyond(const UnitPlane& side) const;

    const Convex* convex_ = nullptr;

    // The shape lies within `radius_` of the hull of these points.
    std::span<const FourPoints> points_;
    std::array<FourPoints, 2> ownPoints_;  ///< for a shape that is no hull
    float radius_ = 0;
    bool exact_ = false;  ///< and it fills that space

    std::array<float4::Stored, maxGroups> inverseHeights_;  ///< over the top of the footprint
};

}  // namespace nwphx
