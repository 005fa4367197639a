// What a shape gets in place of a size of zero.
#pragma once

#include <algorithm>

#include "shapes/tuning.hpp"

namespace nwphx {

/// A thickness that is hard to see on a shape `length` long, yet well above its rounding errors.
inline double thinSizeFor(double length) {
    return std::max(std::min(tuning::thinSizeRatio * length, tuning::thinSizeCap),
                    tuning::minThinSizeRatio * length);
}

}  // namespace nwphx
