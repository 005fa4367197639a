// Four floats in an SSE2 register, for testing four boxes or triangles at once. The arithmetic and comparison
// operators are the compiler's own.
#pragma once

#include <emmintrin.h>

#include <array>

namespace nwphx::float4 {

using Value = float __attribute__((vector_size(16)));
using Mask = int __attribute__((vector_size(16)));

/// As it is kept in memory, at any alignment.
using Stored = std::array<float, 4>;

/// The first three lanes of a Value, or all four, may hold one vector or plane.
template <int Lane>
inline Value broadcast(Value a) {
    return _mm_shuffle_ps(a, a, _MM_SHUFFLE(Lane, Lane, Lane, Lane));
}

inline Value load(const Stored& stored) {
    return _mm_loadu_ps(stored.data());
}

inline Value splat(float x) {
    return _mm_set1_ps(x);
}

inline Value min(Value a, Value b) {
    return _mm_min_ps(a, b);
}

inline Value max(Value a, Value b) {
    return _mm_max_ps(a, b);
}

inline Value abs(Value a) {
    return _mm_andnot_ps(splat(-0.0F), a);
}

inline Value sqrt(Value a) {
    return _mm_sqrt_ps(a);
}

/// The smallest lane, in every lane.
inline Value minOfLanes(Value a) {
    a = min(a, _mm_shuffle_ps(a, a, _MM_SHUFFLE(2, 3, 0, 1)));
    return min(a, _mm_shuffle_ps(a, a, _MM_SHUFFLE(1, 0, 3, 2)));
}

/// Bit i is set where the comparison held in lane i.
inline unsigned bits(Mask mask) {
    return static_cast<unsigned>(_mm_movemask_ps(reinterpret_cast<__m128>(mask)));
}

/// Calls `visit(lane)` for each bit that is set, lowest first.
template <class Visit>
inline void forEachLane(unsigned lanes, Visit&& visit) {
    for (; lanes != 0; lanes &= lanes - 1) visit(static_cast<unsigned>(__builtin_ctz(lanes)));
}

}  // namespace nwphx::float4
