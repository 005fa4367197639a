// Four points at once, one in each lane.
#pragma once

#include <cstdint>

#include "base/lane_vectors.hpp"
#include "base/math.hpp"
#include "shapes/float4.hpp"

namespace nwphx {

/// In memory, axis by axis.
using FourPoints = std::array<float4::Stored, 3>;

/// In registers.
using Vec3x4 = Vector<float4::Value>;

inline Vec3x4 loadPoints(const FourPoints& points) {
    return {float4::load(points[0]), float4::load(points[1]), float4::load(points[2])};
}

inline Vec3x4 inEveryLane(const Vec3& vector) {
    return {float4::splat(vector.x()), float4::splat(vector.y()), float4::splat(vector.z())};
}

inline Vec3x4 inEveryLane(float4::Value packed) {
    return {float4::broadcast<0>(packed), float4::broadcast<1>(packed), float4::broadcast<2>(packed)};
}

/// One vector in the first three lanes.
inline float4::Value packed(const Vec3& vector, float fourth = 0) {
    return float4::Value{vector.x(), vector.y(), vector.z(), fourth};
}

inline Vec3 unpacked(float4::Value vector) {
    return {vector[0], vector[1], vector[2]};
}

/// Of four packed vectors.
inline Vec3x4 transposed(float4::Value a, float4::Value b, float4::Value c, float4::Value d) {
    transpose(a, b, c, d);
    return {a, b, c};
}

/// A rotation and then a translation, which gives packed vectors.
class PackedTransform {
public:
    PackedTransform() = default;
    PackedTransform(const Mat3& rotation, const Vec3& translation)
        : columns_{packed(rotation.col(0)), packed(rotation.col(1)), packed(rotation.col(2))},
          translation_(packed(translation)) {}

    [[nodiscard]] float4::Value rotate(const Vec3& vector) const {
        return columns_[0] * vector.x() + columns_[1] * vector.y() + columns_[2] * vector.z();
    }
    [[nodiscard]] float4::Value operator()(const Vec3& point) const { return rotate(point) + translation_; }

private:
    std::array<float4::Value, 3> columns_;
    float4::Value translation_;
};

struct Highest {
    std::uint32_t index;
    float height;
};

/// The first of the highest lanes of `heightsOf(group)`, over that many groups of four.
template <class HeightsOf>
Highest highestLane(std::size_t groups, const HeightsOf& heightsOf) {
    float4::Value best = float4::splat(-infinity);
    float4::Value indices{0, 1, 2, 3};
    float4::Value bestIndices{};
    for (std::size_t group = 0; group < groups; ++group, indices += 4) {
        const float4::Value heights = heightsOf(group);
        bestIndices = heights > best ? indices : bestIndices;
        best = float4::max(heights, best);
    }
    const float4::Value top = -float4::minOfLanes(-best);
    const float4::Value first = float4::minOfLanes(best == top ? bestIndices : float4::splat(infinity));
    return {static_cast<std::uint32_t>(static_cast<std::int32_t>(first[0])), top[0]};
}

}  // namespace nwphx
