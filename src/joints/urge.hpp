#pragma once

namespace nwphx {

/// What a game gives a joint for one step only.
struct Urge {
    float torque = 0;
    float brakeTorque = 0;  ///< the greatest
    float keptSpin = 0;     ///< the share of its spin that the brake holds a tire to

    [[nodiscard]] bool isZero() const { return torque == 0 && brakeTorque == 0; }
};

}  // namespace nwphx
