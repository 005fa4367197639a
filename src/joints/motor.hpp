#pragma once

#include <optional>

#include "joints/measures.hpp"

namespace nwphx {

/// The rate at which to close a distance: at last in proportion to it, and before that no faster than half of
/// `acceleration` can stop.
inline float approachRate(float distance, float acceleration) {
    constexpr float settlingSeconds = 0.04F;
    return std::min(distance / settlingSeconds, std::sqrt(std::min(acceleration, 1e18F) * distance));
}

/// Drives one measure of a joint at a rate, or as a servo toward a goal.
struct Motor {
    /// The joint's locks come before it, and its limit after, to have the last word.
    static constexpr int row = 5;

    [[nodiscard]] bool isOn() const { return mostForce > 0; }

    void drive(JointRows& rows, const Measure& measure, float inverseMass) const {
        float wanted = rate;
        if (goal) {
            const float way = *goal - measure.value;
            wanted = std::copysign(std::min(approachRate(std::abs(way), mostForce * inverseMass), rate), way);
        }
        // Sleep would stop a slow one, but may stop one that has arrived or stalled.
        const bool arrived = std::abs(wanted) <= (goal ? std::min(1e-3F, 0.5F * rate) : 0);
        if (!arrived && std::abs(rows.lastForce(row)) < 0.99F * mostForce) rows.keepAwake();
        rows.motor(measure.axis, wanted, {-mostForce, mostForce});
    }

    /// On A, over the last step.
    [[nodiscard]] static float forceIn(const JointMemory& memory) {
        return memory.rowCount > row && memory.rows[row].kind == RowKind::Motor ? memory.rows[row].meanForce
                                                                                : 0;
    }

    bool operator==(const Motor&) const = default;

    float rate = 0;  ///< of a servo, the greatest
    float mostForce = 0;
    std::optional<float> goal{};
};

}  // namespace nwphx
