#pragma once

#include <span>

#include "world/world.hpp"

namespace nwphx {

/// Valid until the next call. Asking about the same body again costs nothing.
std::span<const ContactReport> contactsOf(World& world, BodyId id);

/// Whether the report of `a` names `b`.
bool areInContact(const World& world, BodyId a, BodyId b);

/// Whether two bodies that may collide touch now, where no step could have told: both are static, or one has
/// been placed since the last. One of them must be a solid.
bool touchUnseen(World& world, BodyId a, BodyId b);

}  // namespace nwphx
