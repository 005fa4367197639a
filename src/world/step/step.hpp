#pragma once

#include <memory>

#include "world/state/world.hpp"
#include "world/step/profile.hpp"

namespace nwphx {

/// Runs the stages of a step in order. They own their scratch memory, which is kept so that a settled step
/// allocates nothing, and which means nothing between steps. Long after a peak, it is given back.
class Stepper {
public:
    Stepper();
    Stepper(const Stepper&) = delete;
    Stepper& operator=(const Stepper&) = delete;
    ~Stepper();

    /// Advances by `seconds`, which is positive. If memory runs out it throws, and no body has moved.
    void step(World& world, float seconds);

    Profile profile;  ///< of the last step

private:
    struct Stages;

    void releaseScratch(std::size_t items);

    std::unique_ptr<Stages> stages_;
    std::size_t peakItems_ = 0;  ///< the most awake bodies and contacts that the stages have had room for
    int quietSteps_ = 0;         ///< in a row, with far fewer
};

}  // namespace nwphx
