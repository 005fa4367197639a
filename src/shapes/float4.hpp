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
