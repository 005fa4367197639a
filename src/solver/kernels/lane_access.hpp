// Moves single values in and out of the solver's SIMD memory.
#pragma once

#include <atomic>
#include <cassert>
#include <cstdint>
#include <vector>

#include "base/twist.hpp"
#include "solver/kernels/batches.hpp"

namespace nwphx {

/// `bytes` is a multiple of 32, and `memory` aligned. The C runtime's memset takes several times as long.
inline void clearLanes(void* memory, std::size_t bytes) {
    assert(bytes % sizeof(Wide) == 0 && reinterpret_cast<std::uintptr_t>(memory) % alignof(Wide) == 0);
    auto* to = static_cast<volatile Lanes4*>(memory);
    for (std::size_t i = 0; i < bytes / sizeof(Lanes4); i += 2) {
        to[i] = Lanes4{};
        to[i + 1] = Lanes4{};
    }
    std::atomic_signal_fence(std::memory_order_seq_cst);  // the memory is read as other types
}

inline void setLane(Wide3& to, int lane, const Vec3& value) {
    to.x.lane[lane] = value.x();
    to.y.lane[lane] = value.y();
    to.z.lane[lane] = value.z();
}

inline void setLane(RotationLanes& to, int lane, const Quat& value) {
    setLane(to.sine, lane, value.vec());
    to.cosine.lane[lane] = value.w();
}

inline Vec3 getLane(const Wide3& from, int lane) {
    return {from.x.lane[lane], from.y.lane[lane], from.z.lane[lane]};
}

inline Quad toQuad(const Vec3& value, float fourth = 0) {
    return {value.x(), value.y(), value.z(), fourth};
}

inline PackedTwist toPacked(const Twist& twist) {
    return {toQuad(twist.linear), toQuad(twist.angular)};
}

inline Twist toTwist(const PackedTwist& packed) {
    return {{packed.linear.x, packed.linear.y, packed.linear.z},
            {packed.angular.x, packed.angular.y, packed.angular.z}};
}

/// Batches are large, and their contents need not last, so their memory grows by little and is not copied.
template <class Batch>
void makeRoomFor(std::vector<Batch>& batches, std::size_t count) {
    if (batches.size() >= count) return;
    batches = std::vector<Batch>();
    batches.resize(count + count / 8);
}

}  // namespace nwphx
