#include "collision/convex/lane_clipping.hpp"

#include <cassert>

namespace nwphx {
namespace {

[[gnu::always_inline]] inline float4::Value heightsOver(float4::Value plane, const Vec3x4& points) {
    return inEveryLane(plane).dot(points) - float4::broadcast<3>(plane);
}

[[gnu::always_inline]] inline void addLanes(unsigned lanes, const Vec3x4& positions,
                                            float4::Value separations, ClippedPoints& points) {
    float4::forEachLane(lanes, [&](unsigned lane) {
        points.push_back({{positions.x[lane], positions.y[lane], positions.z[lane]}, separations[lane]});
    });
}

float4::Value baseOf(const LanePolygon& polygon, const Vec3& outward) {
    return packed(polygon.normal, polygon.offset) * (1 / polygon.normal.dot(outward));
}

}  // namespace

void LanePolygon::setCorners(std::span<const float4::Value> packedCorners) {
    assert(!packedCorners.empty() && packedCorners.size() <= maxCorners);
    count = packedCorners.size();
    const auto at = [&](std::size_t index) { return packedCorners[index < count ? index : 0]; };
    for (std::size_t group = 0; group < groups(); ++group) {
        const std::size_t i = 4 * group;
        corners[group] = transposed(at(i), at(i + 1), at(i + 2), at(i + 3));
        edges[group] = transposed(at(i + 1), at(i + 2), at(i + 3), at(i + 4)) - corners[group];
    }
}

void LanePolygon::setFace(const Hull& hull, const Hull::Face& face) {
    std::array<float4::Value, maxCorners> points;
    for (std::uint32_t i = 0; i < face.count; ++i)
        points[i] = packed(hull.vertices[hull.corners[face.first + i]]);
    setCorners({points.data(), face.count});
    normal = face.normal;
    offset = face.offset;
}

void LanePolygon::setFace(const Hull& hull, const Hull::Face& face, const Mat3& rotation,
                          const Vec3& translation) {
    const PackedTransform transform(rotation, translation);
    std::array<float4::Value, maxCorners> points;
    for (std::uint32_t i = 0; i < face.count; ++i)
        points[i] = transform(hull.vertices[hull.corners[face.first + i]]);
    setCorners({points.data(), face.count});
    normal = unpacked(transform.rotate(face.normal));
    offset = face.offset + normal.dot(translation);
}

LanePrism::LanePrism(const LanePolygon& polygon, const Vec3& outward, float tolerance)
    : base(baseOf(polygon, outward)), sideCount(polygon.count) {
    assert(polygon.count >= 3);
    for (std::size_t group = 0; group < polygon.groups(); ++group) {
        Vec3x4 normals = polygon.edges[group].cross(inEveryLane(outward));
        const float4::Value lengths =
            float4::abs(normals.x) + float4::abs(normals.y) + float4::abs(normals.z);
        _mm_storeu_ps(&tolerances[4 * group], tolerance * lengths);
        float4::Value offsets = normals.dot(polygon.corners[group]);
        transpose(normals.x, normals.y, normals.z, offsets);
        sides[4 * group] = normals.x;
        sides[4 * group + 1] = normals.y;
        sides[4 * group + 2] = normals.z;
        sides[4 * group + 3] = offsets;
    }
}

void addClippedEdges(const LanePolygon& polygon, const LanePrism& prism, float margin,
                     ClippedPoints& points) {
    for (std::size_t group = 0; group < polygon.groups(); ++group) {
        const Vec3x4& starts = polygon.corners[group];
        const Vec3x4& edges = polygon.edges[group];
        const float4::Value heights = heightsOver(prism.base, starts);
        const float4::Value rises = inEveryLane(prism.base).dot(edges);
        float4::Mask inside = float4::min(heights, heights + rises) <= margin;
        if (float4::bits(inside) == 0) continue;

        float4::Value from = float4::splat(0);
        float4::Value to = float4::splat(1);
        for (std::size_t side = 0; side < prism.sideCount; ++side) {
            const float4::Value out = heightsOver(prism.sides[side], starts);
            const float4::Value gain = inEveryLane(prism.sides[side]).dot(edges);
            const float4::Mask startsOut = out > prism.tolerances[side];
            const float4::Mask endsOut = out + gain > prism.tolerances[side];
            const float4::Value crossing =
                float4::min(float4::max(-out / gain, float4::splat(0)), float4::splat(1));
            inside &= ~(startsOut & endsOut);
            from = startsOut ? float4::max(crossing, from) : from;
            to = endsOut ? float4::min(crossing, to) : to;
        }
        const unsigned lanes = float4::bits(inside & (from <= to)) & polygon.lanesOf(group);
        const float4::Value atFrom = heights + from * rises;
        addLanes(lanes & float4::bits(atFrom <= margin), starts + edges * from, atFrom, points);

        // An edge's own end is the start of the next. A segment has an edge each way.
        const float4::Value atTo = heights + to * rises;
        const unsigned cut = lanes & float4::bits((to < 1.0F) & (atTo <= margin));
        if (cut != 0 && polygon.count > 2) addLanes(cut, starts + edges * to, atTo, points);
    }
}

unsigned Overhang::addPointsOver(const Vec3x4& corners, unsigned lanes, unsigned wanted,
                                 ClippedPoints& points) const {
    const float4::Value heights = heightsOver(baseOf(face, -up), corners);
    lanes &= float4::bits(heights <= margin);
    if (lanes == 0) return 0;
    const LanePrism prism(face, -up, tolerance);
    for (std::size_t side = 0; side < prism.sideCount; ++side)
        lanes &= float4::bits(heightsOver(prism.sides[side], corners) <= prism.tolerances[side]);
    addLanes(lanes & wanted, corners + inEveryLane(up) * heights, heights, points);
    return lanes;
}

// From a little way off the surface, the highest face is the best facing of those that hold the vertex.
const Hull::Face& bestFaceAt(const Hull& hull, const Vec3& vertex, const Vec3& direction) {
    const auto distance = static_cast<float>(tuning::featureProbeSizeRatio * hull.innerRadius +
                                             tuning::featureProbeMagnitudeRatio * 2 * hull.outerRadius);
    return hull.faces[hull.highestFace(vertex + distance * direction).index];
}

}  // namespace nwphx
