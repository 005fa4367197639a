#pragma once

#include "collision/approach.hpp"
#include "collision/facet.hpp"
#include "shapes/bvh_node.hpp"

namespace nwphx {

/// Sorts out, without a full test, the triangles that a convex shape cannot touch and those whose edges it
/// cannot. Only the shape's footprint counts: the part of it that comes within reach of a triangle's plane.
class Footprint {
public:
    enum class Place {
        Outside,
        Inside,
        AcrossSeams,  ///< of the triangle's edges, it may cross only flat or concave ones
        AcrossRims,
    };

    struct Finding {
        Place place;
        float gap;  ///< from the triangle's plane to the shape's lowest point
    };

    /// The shape must outlive the calls to `locate`.
    void setShape(const Convex& convex);

    [[nodiscard]] Finding locate(const Facet& facet, const Approach& approach);

private:
    static constexpr std::size_t mostGroups = 32;

    void setPoints(std::span<const Vec3> points, float radius);
    [[nodiscard]] float4::Value heightsOver(const UnitPlane& plane, std::size_t group) const;
    [[nodiscard]] float measureHeights(const UnitPlane& face, float reach);
    [[nodiscard]] Place placeWithin(const Facet& facet, const Approach& approach, float gap) const;
    [[nodiscard]] bool liesBeyond(const UnitPlane& side) const;

    const Convex* convex_ = nullptr;

    // The shape lies within `radius_` of the hull of these points.
    std::array<FourPoints, mostGroups> points_;
    std::size_t groups_ = 0;
    float radius_ = 0;
    bool exact_ = false;  ///< and it fills that space

    std::array<float4::Stored, mostGroups> inverseHeights_;  ///< over the top of the footprint
};

}  // namespace nwphx
