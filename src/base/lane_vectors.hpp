// Vectors and matrices with one value in each lane, and their way in and out of memory.
#pragma once

#include "base/lanes.hpp"

namespace nwphx {

template <class F>
struct Vector {
    F x, y, z;

    NWPHX_INLINE Vector operator+(const Vector& b) const { return {x + b.x, y + b.y, z + b.z}; }
    NWPHX_INLINE Vector operator-(const Vector& b) const { return {x - b.x, y - b.y, z - b.z}; }
    NWPHX_INLINE Vector operator-() const { return {-x, -y, -z}; }
    NWPHX_INLINE Vector operator*(const F& scale) const { return {x * scale, y * scale, z * scale}; }
    [[nodiscard]] NWPHX_INLINE F dot(const Vector& b) const { return x * b.x + y * b.y + z * b.z; }
    [[nodiscard]] NWPHX_INLINE Vector cross(const Vector& b) const {
        return {y * b.z - z * b.y, z * b.x - x * b.z, x * b.y - y * b.x};
    }
};

template <class F, class Mask>
NWPHX_INLINE Vector<F> select(const Mask& mask, const Vector<F>& a, const Vector<F>& b) {
    return {mask ? a.x : b.x, mask ? a.y : b.y, mask ? a.z : b.z};
}

template <class F>
struct Symmetric {
    Vector<F> diagonal;
    Vector<F> products;  ///< yz, zx, xy

    NWPHX_INLINE Vector<F> operator*(const Vector<F>& v) const {
        return {diagonal.x * v.x + products.z * v.y + products.y * v.z,
                products.z * v.x + diagonal.y * v.y + products.x * v.z,
                products.y * v.x + products.x * v.y + diagonal.z * v.z};
    }
};

/// The lanes of a batch that one pass of a kernel works on: all eight, or one half.
template <class F>
struct Slice {
    int first;

    NWPHX_INLINE F operator()(const Wide& from) const {
        return *reinterpret_cast<const F*>(from.lane.data() + first);
    }
    NWPHX_INLINE Vector<F> operator()(const Wide3& from) const {
        return {(*this)(from.x), (*this)(from.y), (*this)(from.z)};
    }
    NWPHX_INLINE void store(Wide& to, const F& value) const {
        *reinterpret_cast<F*>(to.lane.data() + first) = value;
    }
    NWPHX_INLINE void store(Wide3& to, const Vector<F>& value) const {
        store(to.x, value.x);
        store(to.y, value.y);
        store(to.z, value.z);
    }
    template <class Storage, class Value>
    NWPHX_INLINE void add(Storage& to, const Value& value) const {
        store(to, (*this)(to) + value);
    }
};

/// Calls `kernel(slice)` until the first `count` lanes of a batch are done.
template <class F, class Kernel>
NWPHX_INLINE void forEachSlice(int count, Kernel kernel) {
    if constexpr (laneCount<F> == batchWidth) {
        kernel(Slice<F>{0});
    } else {
        for (int first = 0; first < count; first += laneCount<F>) kernel(Slice<F>{first});
    }
}

/// Each lane's x, y and z from `quadOf(lane)`, and its w into `fourth`.
template <class F, class QuadOfLane>
NWPHX_INLINE Vector<F> gather(QuadOfLane quadOf, F& fourth) {
    Vector<F> v;
    loadQuads(v.x, 0, quadOf);
    loadQuads(v.y, 1, quadOf);
    loadQuads(v.z, 2, quadOf);
    loadQuads(fourth, 3, quadOf);
    transpose(v.x, v.y, v.z, fourth);
    return v;
}

template <class F, class QuadOfLane>
NWPHX_INLINE Vector<F> gather(QuadOfLane quadOf) {
    F unused;
    return gather<F>(quadOf, unused);
}

/// Each lane's `quadOf(lane) + scale * rateOf(lane)`, with a single transposition.
template <class F, class QuadOfLane, class RateOfLane>
NWPHX_INLINE Vector<F> gatherAhead(QuadOfLane quadOf, RateOfLane rateOf, float scale) {
    const auto rowOf = [&](int row) __attribute__((always_inline)) {
        F value;
        F rate;
        loadQuads(value, row, quadOf);
        loadQuads(rate, row, rateOf);
        return value + rate * scale;
    };
    Vector<F> v{rowOf(0), rowOf(1), rowOf(2)};
    F unused = rowOf(3);
    transpose(v.x, v.y, v.z, unused);
    return v;
}

/// Sets `quadOf(lane)` to each lane's vector and `fourth`.
template <class F, class QuadOfLane>
NWPHX_INLINE void scatter(Vector<F> v, F fourth, QuadOfLane quadOf) {
    transpose(v.x, v.y, v.z, fourth);
    storeQuads(v.x, 0, quadOf);
    storeQuads(v.y, 1, quadOf);
    storeQuads(v.z, 2, quadOf);
    storeQuads(fourth, 3, quadOf);
}

/// Adds each lane's vector to `quadOf(lane)`.
template <class F, class QuadOfLane>
NWPHX_INLINE void scatterAdd(Vector<F> v, QuadOfLane quadOf) {
    F fourth{};
    transpose(v.x, v.y, v.z, fourth);
    addToQuads(v.x, 0, quadOf);
    addToQuads(v.y, 1, quadOf);
    addToQuads(v.z, 2, quadOf);
    addToQuads(fourth, 3, quadOf);
}

}  // namespace nwphx
