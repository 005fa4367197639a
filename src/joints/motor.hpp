#pragma once

#include <cassert>
#include <optional>

#include "joints/coordinates.hpp"
#include "joints/tuning.hpp"
#include "solver/joint_rows.hpp"

namespace nwphx {

/// A servo's speed at `distance` from its target: proportional control near it, and further off no faster
/// than half of `acceleration` can stop.
inline float servoSpeed(float distance, float acceleration) {
    return std::min(distance / tuning::servoTimeConstant,
                    std::sqrt(std::min(acceleration, tuning::maxServoAcceleration) * distance));
}

/// Drives one coordinate of a joint: a velocity motor, Cdot = rate, or with a target a servo.
struct Motor {
    [[nodiscard]] bool isOn() const { return maxForce > 0; }

    void drive(JointRows& rows, RowName row, const JointCoordinate& coordinate, float inverseMass) const {
        assert(isOn());
        float wanted = rate;
        if (target) {
            const float error = *target - coordinate.value;
            inverseMass = rows.articulatedInverseMass(row, inverseMass);
            wanted =
                std::copysign(std::min(servoSpeed(std::abs(error), maxForce * inverseMass), rate), error);
        }
        // Sleep would stop a slow one, but may stop one that has arrived or stalled.
        const bool arrived =
            std::abs(wanted) <=
            (target ? std::min(tuning::servoArrivalSpeed, tuning::servoArrivalShare * rate) : 0);
        if (!arrived && std::abs(rows.lastForce(row)) < tuning::motorStallShare * maxForce) rows.keepAwake();
        if (target && !arrived) return rows.servo(row, coordinate.jacobian, wanted, {-maxForce, maxForce});
        rows.motor(row, coordinate.jacobian, wanted, {-maxForce, maxForce});
    }

    bool operator==(const Motor&) const = default;

    float rate = 0;  ///< of a servo, the maximum
    float maxForce = 0;
    std::optional<float> target{};
};

}  // namespace nwphx
