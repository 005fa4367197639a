// Judges how a scene ended, so that a collapse cannot count as fast. Only poses come from the engine.
#pragma once

#include <functional>
#include <string>

#include "checks/worst.hpp"
#include "scenery/world.hpp"

namespace nwphx::bench {

struct Verdict {
    bool passed;
    std::string figures;
};

// Passes if both do.
Verdict operator+(const Verdict& a, const Verdict& b);

// No body has moved further than this from where it began.
Verdict checkStanding(const World& world, float maxShift);

using Region = std::function<bool(Vector)>;

// No body has gone through the ground or left the region, or overlaps anything by more than the limit.
Verdict checkBodies(const World& world, float maxOverlap, const Region& region = {});

// The worst that the joints have been, at the times when they were measured.
class JointErrors {
public:
    void measure(const World& world);
    Verdict checkGaps(float maxGap) const;
    Verdict checkLimits(float maxAngle) const;

private:
    Worst gap_;
    Worst pastLimit_;
};

// The joints of a scene's ragdolls are closed, and near their limits or within them.
Verdict checkRagdollJoints(const World& world);

}  // namespace nwphx::bench
