#pragma once

#include "base/math.hpp"

namespace nwphx {

/// How a tire, whose axle is its body's Y axis, grips. Each pair is lengthwise, then sideways.
struct Tread {
    static constexpr float leastSlidingSpeed = 0.5F;

    Vec2 slidingSpeed = Vec2::Constant(leastSlidingSpeed);  ///< the slip at which friction turns kinetic
    Vec2 softness = Vec2::Zero();  ///< 0..1: the slip that using all the grip causes, over the sliding speed
};

}  // namespace nwphx
