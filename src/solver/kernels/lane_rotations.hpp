// Rotations and angles in lanes: the SIMD forms of base/pose.hpp and base/arctangent.hpp.
#pragma once

#include <numbers>

#include "base/lane_vectors.hpp"

namespace nwphx {

/// A unit quaternion: the sine of half its angle along its axis, and the cosine.
template <class F>
struct Rotation {
    Vector<F> sine;
    F cosine;

    NWPHX_INLINE Rotation operator*(const Rotation& first) const {
        return {first.sine * cosine + sine * first.cosine + sine.cross(first.sine),
                cosine * first.cosine - sine.dot(first.sine)};
    }
    [[nodiscard]] NWPHX_INLINE Rotation inverse() const { return {-sine, cosine}; }

    /// How far it moves the end of a vector.
    [[nodiscard]] NWPHX_INLINE Vector<F> changeOf(const Vector<F>& vector) const {
        const Vector<F> across = sine.cross(vector) * splat<F>(2);
        return across * cosine + sine.cross(across);
    }
};

/// The exponential map, by scaling and squaring. Each lane is halved only as often as it needs.
template <class F>
NWPHX_INLINE Rotation<F> lanesRotationBy(const Vector<F>& rotationVector) {
    constexpr int maxHalvings = 64;
    constexpr float maxSquare = 0.0625F;
    Vector<F> half = rotationVector * splat<F>(0.5F);
    F halvings{};
    for (int i = 0; i < maxHalvings && anyLane(half.dot(half) > maxSquare); ++i) {
        const F more = half.dot(half) > maxSquare ? splat<F>(1) : F{};
        half = half * (1.0F - 0.5F * more);
        halvings += more;
    }
    const F x = half.dot(half);
    Rotation<F> rotation{half * (1.0F - x * (1.0F / 6 - x * (1.0F / 120 - x * (1.0F / 5040)))),
                         1.0F - x * (1.0F / 2 - x * (1.0F / 24 - x * (1.0F / 720)))};
    for (; anyLane(halvings > 0.0F); halvings -= 1.0F) {
        const Rotation<F> twice = rotation * rotation;
        const F scale = 1.0F / lanesSqrt(twice.sine.dot(twice.sine) + twice.cosine * twice.cosine);
        rotation = {select(halvings > 0.0F, twice.sine * scale, rotation.sine),
                    halvings > 0.0F ? twice.cosine * scale : rotation.cosine};
    }
    return rotation;
}

/// The angle of the point (x, y), from -pi to pi. 0 for the origin.
template <class F>
NWPHX_INLINE F lanesArctangent(const F& y, const F& x) {
    constexpr float halfTurn = std::numbers::pi_v<float>;
    const F small = lanesMin(lanesAbs(x), lanesAbs(y));
    const F large = lanesMax(lanesMax(lanesAbs(x), lanesAbs(y)), splat<F>(tuning::minLaneDivisor));
    const auto nearDiagonal = small > 0.41421356F * large;
    const F tangent = (nearDiagonal ? small - large : small) / (nearDiagonal ? small + large : large);
    const F t2 = tangent * tangent;
    const F tail = 1.0F / 9 - t2 * (1.0F / 11 - t2 * (1.0F / 13 - t2 * (1.0F / 15)));
    F angle = tangent - tangent * t2 * (1.0F / 3 - t2 * (1.0F / 5 - t2 * (1.0F / 7 - t2 * tail)));

    angle = nearDiagonal ? angle + halfTurn / 4 : angle;
    angle = lanesAbs(y) > lanesAbs(x) ? halfTurn / 2 - angle : angle;
    angle = x < 0.0F ? halfTurn - angle : angle;
    return y < 0.0F ? -angle : angle;
}

}  // namespace nwphx
