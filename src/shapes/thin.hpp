// What a shape gets in place of a size of zero.
#pragma once

#include <algorithm>

namespace nwphx {

/// Any size under this counts as zero.
inline constexpr double smallestSize = 1e-5;

/// The least that stands in for a size of zero.
inline constexpr double thinnestSize = 2e-3;

/// A thickness that is hard to see on a shape `length` long, yet well above its rounding errors.
inline double thinFor(double length) {
    return std::max(std::min(2e-3 * length, 0.02), 1e-5 * length);
}

}  // namespace nwphx
