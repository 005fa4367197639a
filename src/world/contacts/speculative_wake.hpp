// Wakes what an awake body is about to disturb, so that it takes part in the same step.
#pragma once

#include "world/state/feature.hpp"

namespace nwphx {

/// Wakes the sleepers of a contact; from a forced sleep, only one that is hit. Adds to `deflected` a body
/// that the impact will send far off its predicted motion.
void predictImpact(World& world, const Contact& contact, Journal& journal, std::vector<BodyId>& deflected);

/// Wakes what is joined to an awake body; from a forced sleep, only if the body moves.
void wakeJoined(World& world, BodyId id);

}  // namespace nwphx
