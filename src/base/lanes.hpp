// SIMD arithmetic. Kernels are written once, over a lane type: Lanes4 or Lanes8.
//
// The AVX2 kernels include this file, so it holds no function that another source file could share with them:
// each is a template over the lane type, or has one in its signature.
#pragma once

#include <immintrin.h>

#include <array>
#include <cstdint>

// A call would pass its vectors through the stack, which costs more than the arithmetic.
#define NWPHX_INLINE [[gnu::always_inline]] inline

#include "base/tuning.hpp"

namespace nwphx {

/// Data is always laid out eight wide, and SSE2 takes it in two halves. So both give the same bits.
inline constexpr int batchWidth = 8;

struct alignas(32) Wide {
    std::array<float, batchWidth> lane;
};

struct Wide3 {
    Wide x, y, z;
};

struct alignas(16) Quad {
    float x, y, z, w;
};

using Lanes4 = float __attribute__((vector_size(16)));

inline Lanes4 lanesMin(Lanes4 a, Lanes4 b) {
    return _mm_min_ps(a, b);
}
inline Lanes4 lanesMax(Lanes4 a, Lanes4 b) {
    return _mm_max_ps(a, b);
}
inline Lanes4 lanesSqrt(Lanes4 a) {
    return _mm_sqrt_ps(a);
}

using Mask4 = int __attribute__((vector_size(16)));

inline bool anyLane(Mask4 mask) {
    return _mm_movemask_ps(reinterpret_cast<__m128>(mask)) != 0;
}

inline void transpose(Lanes4& a, Lanes4& b, Lanes4& c, Lanes4& d) {
    _MM_TRANSPOSE4_PS(a, b, c, d);
}

/// Row `row` of a transposition takes the quad of lane `row`.
template <class QuadOfLane>
NWPHX_INLINE void loadQuads(Lanes4& to, int row, QuadOfLane quadOf) {
    to = _mm_load_ps(&quadOf(row).x);
}

template <class QuadOfLane>
NWPHX_INLINE void addToQuads(Lanes4 from, int row, QuadOfLane quadOf) {
    float* to = &quadOf(row).x;
    _mm_store_ps(to, _mm_load_ps(to) + from);
}

template <class QuadOfLane>
NWPHX_INLINE void storeQuads(Lanes4 from, int row, QuadOfLane quadOf) {
    _mm_store_ps(&quadOf(row).x, from);
}

#ifdef __AVX2__
using Lanes8 = float __attribute__((vector_size(32)));

inline Lanes8 lanesMin(Lanes8 a, Lanes8 b) {
    return _mm256_min_ps(a, b);
}
inline Lanes8 lanesMax(Lanes8 a, Lanes8 b) {
    return _mm256_max_ps(a, b);
}
inline Lanes8 lanesSqrt(Lanes8 a) {
    return _mm256_sqrt_ps(a);
}

using Mask8 = int __attribute__((vector_size(32)));

inline bool anyLane(Mask8 mask) {
    return _mm256_movemask_ps(reinterpret_cast<__m256>(mask)) != 0;
}

/// Transposes each half by itself.
inline void transpose(Lanes8& a, Lanes8& b, Lanes8& c, Lanes8& d) {
    const Lanes8 abLow = _mm256_unpacklo_ps(a, b);
    const Lanes8 abHigh = _mm256_unpackhi_ps(a, b);
    const Lanes8 cdLow = _mm256_unpacklo_ps(c, d);
    const Lanes8 cdHigh = _mm256_unpackhi_ps(c, d);
    a = _mm256_shuffle_ps(abLow, cdLow, _MM_SHUFFLE(1, 0, 1, 0));
    b = _mm256_shuffle_ps(abLow, cdLow, _MM_SHUFFLE(3, 2, 3, 2));
    c = _mm256_shuffle_ps(abHigh, cdHigh, _MM_SHUFFLE(1, 0, 1, 0));
    d = _mm256_shuffle_ps(abHigh, cdHigh, _MM_SHUFFLE(3, 2, 3, 2));
}

/// Row `row` of a transposition takes the quads of lanes `row` and `row + 4`.
template <class QuadOfLane>
NWPHX_INLINE void loadQuads(Lanes8& to, int row, QuadOfLane quadOf) {
    to = _mm256_loadu2_m128(&quadOf(row + 4).x, &quadOf(row).x);
}

template <class QuadOfLane>
NWPHX_INLINE void addToQuads(Lanes8 from, int row, QuadOfLane quadOf) {
    float* low = &quadOf(row).x;
    _mm_store_ps(low, _mm_load_ps(low) + _mm256_castps256_ps128(from));
    float* high = &quadOf(row + 4).x;
    _mm_store_ps(high, _mm_load_ps(high) + _mm256_extractf128_ps(from, 1));
}
template <class QuadOfLane>
NWPHX_INLINE void storeQuads(Lanes8 from, int row, QuadOfLane quadOf) {
    _mm256_storeu2_m128(&quadOf(row + 4).x, &quadOf(row).x, from);
}
#endif

template <class F>
inline constexpr int laneCount = sizeof(F) / sizeof(float);

template <class F>
F splat(float value) {
    return value - F{};
}

template <class F>
F lanesAbs(F a) {
    return lanesMax(a, -a);
}

template <class F>
F lanesClamp(F a, F low, F high) {
    return lanesMin(lanesMax(a, low), high);
}

/// 1 / a, or 0 where a is negative or too small to invert.
template <class F>
F inverseOrZero(F a) {
    const F smallest = splat<F>(tuning::minLaneDivisor);
    return a > smallest ? 1.0F / lanesMax(a, smallest) : F{};
}

}  // namespace nwphx
