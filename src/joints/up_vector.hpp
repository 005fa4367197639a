#pragma once

#include "joints/shared_rows.hpp"

namespace nwphx {

/// Moves freely, and spins only about X.
struct UpVectorJoint final : JointOf<UpVectorJoint> {
    static constexpr const char* kindName = "an up-vector joint";

    explicit UpVectorJoint(Vec3 direction) : pin(std::move(direction)) {}

    void describe(const JointPose& pose, JointRows& rows) override { lockAxis(rows, pose); }

    [[nodiscard]] bool resistsFall(const JointPose& /*pose*/, const Vec3& /*gravity*/) const override {
        return false;
    }

    Vec3 pin;  ///< frame B's X, without the rounding of a quaternion
};

}  // namespace nwphx
