// Fixed steps from real time.
#pragma once

#include "world/step/step.hpp"

namespace nwphx {

void setClock(World& world, float step, float maxSeconds);

/// Runs a world's Clock. It holds only scratch memory.
class Updater {
public:
    /// Takes the steps that fit into `seconds` and the time left over, and returns their number. The forces
    /// that the game has given act for `seconds`. If memory runs out it throws, and the steps so far stand.
    int advance(World& world, float seconds, Stepper& stepper);

private:
    void collectInputs(World& world);
    void holdInputs(World& world, double share) const;
    void applyHeldInputs(World& world) const;

    std::vector<std::pair<BodyId, Twist>> forces_;
    std::vector<std::pair<JointId, DriveInput>> drives_;
};

/// For a plain step: from now on bodies are drawn where they are. `Clock::redrawn` lists those that were not.
void stopInterpolating(World& world);

/// Call once the bodies of `Clock::redrawn` have been drawn. Those that are on their way stay in it.
void noteDrawn(World& world);

}  // namespace nwphx
