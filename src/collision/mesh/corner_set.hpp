#pragma once

#include <bit>
#include <cstdint>

#include "collision/convex/collide_convex.hpp"

namespace nwphx {

/// The corners of a mesh that were lately added, in a direct-mapped cache: it may forget one. Triangles come
/// roughly in order of place, and about six share each corner.
class CornerSet {
public:
    void clear() { used_ = 0; }

    /// These take and give a bit for each of a triangle's corners.
    [[nodiscard]] unsigned without(const Corners& corners, unsigned bits) const {
        float4::forEachLane(bits, [&](unsigned i) {
            const unsigned slot = slotOf(corners[i]);
            if ((used_ >> slot & 1U) != 0 && slots_[slot] == corners[i]) bits &= ~(1U << i);
        });
        return bits;
    }

    void add(const Corners& corners, unsigned bits) {
        float4::forEachLane(bits, [&](unsigned i) {
            const unsigned slot = slotOf(corners[i]);
            used_ |= std::uint64_t{1} << slot;
            slots_[slot] = corners[i];
        });
    }

private:
    /// Fibonacci hashing.
    static unsigned slotOf(const Vec3& corner) {
        const auto bitsOf = [&](int axis) { return std::bit_cast<std::uint32_t>(corner[axis]); };
        return (bitsOf(0) ^ std::rotl(bitsOf(1), 11) ^ std::rotl(bitsOf(2), 22)) * 0x9E3779B9U >> 26U;
    }

    std::uint64_t used_ = 0;
    std::array<Vec3, 64> slots_;
};

}  // namespace nwphx
