#pragma once

#include "blitz/entity.hpp"

namespace nwphx {

/// The entity at `address`, or none if what lies there does not look like one. Any address is safe.
/// It takes microseconds, and does not know an entity that a DeathWatch is watching.
Entity recogniseEntity(Address address);

}  // namespace nwphx
