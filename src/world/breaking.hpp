#pragma once

#include "world/world.hpp"

namespace nwphx {

/// `limit` is `JointLink::breakForce` or `breakTorque`.
void setBreakLimit(World& world, JointId id, float JointLink::*limit, float value);

/// After the solver: breaks the joints that it has overloaded. The queue has room for their events.
void breakJoints(World& world);

}  // namespace nwphx
