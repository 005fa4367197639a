// Not the C runtime's atan2: that is slow under Wine and gives other bits on other systems.
#pragma once

#include "base/math.hpp"

namespace nwphx {

/// The angle of the point (x, y), from -pi to pi, to within the rounding of a float. 0 for the origin.
inline float arctangent(float y, float x) {
    const float small = std::min(std::abs(x), std::abs(y));
    const float large = std::max(std::abs(x), std::abs(y));
    if (large == 0) return 0;

    // Range reduction: from the nearer of the axis and the diagonal, the tangent is at most tan(pi / 8).
    // There the first term that the series leaves out is below 2e-8.
    const bool nearDiagonal = small > 0.41421356F * large;
    const float tangent = nearDiagonal ? (small - large) / (small + large) : small / large;
    const float t2 = square(tangent);
    const float tail = 1.0F / 9 - t2 * (1.0F / 11 - t2 * (1.0F / 13 - t2 * (1.0F / 15)));
    float angle = tangent - tangent * t2 * (1.0F / 3 - t2 * (1.0F / 5 - t2 * (1.0F / 7 - t2 * tail)));

    if (nearDiagonal) angle += pi / 4;
    if (std::abs(y) > std::abs(x)) angle = pi / 2 - angle;
    if (x < 0) angle = pi - angle;
    return y < 0 ? -angle : angle;
}

}  // namespace nwphx
