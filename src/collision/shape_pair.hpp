#pragma once

#include "base/pose.hpp"
#include "shapes/shape.hpp"

namespace nwphx {

struct ShapePair {
    const Shape& a;  ///< a solid
    WorldPose poseA;
    const Shape& b;
    WorldPose poseB;
    Vec3 motion;  ///< the translation of A relative to B in the coming step
};

}  // namespace nwphx
