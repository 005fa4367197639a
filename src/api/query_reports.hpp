#pragma once

#include "base/math.hpp"

namespace nwphx {

/// The latest ray's hit, as the game reads it: all 0 after a miss.
struct RayReport {
    int body = 0;  ///< also 0 once that body is destroyed
    Vec3 point = Vec3::Zero();
    Vec3 normal = Vec3::Zero();
};

/// What the latest query of each kind has found.
struct QueryReports {
    /// The body with this handle is destroyed.
    void forget(int handle) noexcept {
        if (ray.body == handle) ray.body = 0;
    }

    RayReport ray;
};

}  // namespace nwphx
