#pragma once

#include <cstdint>

#include "base/pose.hpp"
#include "collision/convex/contact_reach.hpp"
#include "collision/manifold.hpp"
#include "shapes/hull.hpp"

namespace nwphx {

enum class SmallHullsOutcome : std::uint8_t {
    Near,     ///< the manifold is set
    Apart,    ///< the clearance is set
    Beside,   ///< the faces pass beside each other, so the axis is not that of the nearest points
    Unsuited  ///< to single precision, or to the lanes
};

/// collideConvex for the commonest pair, two small hulls, all in single precision: SAT, and then clipping.
SmallHullsOutcome collideSmallHulls(const Hull& a, const Hull& b, const Pose& poseOfB,
                                    const ContactReach& reach, Manifold& manifold, float& clearance);

}  // namespace nwphx
