// A kinematic body is static to the broad phase, and travels to where the game puts it. The solver sees its
// velocity.
#pragma once

#include "world/platforms/riders.hpp"
#include "world/state/feature.hpp"

namespace nwphx {

class PlatformFeature final : public Feature {
public:
    /// Predicts the motion of each kinematic body, and wakes what it touches.
    void prepare(World& world, const StepContext& step) override;
    /// Moves them.
    void commit(World& world, float seconds) noexcept override;

private:
    Riders riders_;
};

}  // namespace nwphx
