#pragma once

#include "base/math.hpp"

namespace nwphx {

/// How far apart two shapes may be and still need a manifold. Along any axis that is `margin`, less the part
/// of A's `motion` that does not close it: an axis that stays apart all through the motion proves a miss.
struct ContactReach {
    float margin;  ///< with the length of the motion
    Vec3 motion = Vec3::Zero();

    /// `normal` points toward A.
    [[nodiscard]] float along(const Vec3& normal) const {
        return margin - motion.norm() + std::max(-normal.dot(motion), 0.0F);
    }
};

}  // namespace nwphx
