#pragma once

#include <span>

#include "world/world.hpp"

namespace nwphx {

/// Valid until the next call. Asking about the same body again costs nothing.
std::span<const ContactReport> contactsOf(World& world, BodyId id);

/// Whether the report of `a` names `b`.
bool areInContact(const World& world, BodyId a, BodyId b);

}  // namespace nwphx
