#pragma once

#include <span>

#include "world/world.hpp"

namespace nwphx {

/// One point of contact as one of its bodies felt it in the last step, in world space.
struct ContactReport {
    BodyId other;  ///< None once that body is destroyed
    Vec3d position;
    Vec3 normal;  ///< toward the asked body
    Vec3 force;   ///< on the asked body
    float closingSpeed;
    float slipSpeed;   ///< along the slip, so negative while sliding
    float crossSpeed;  ///< across the slip
};

/// Valid until the next call. Asking about the same body again costs nothing.
std::span<const ContactReport> contactsOf(World& world, BodyId id);

/// Whether the report of `a` names `b`.
bool areInContact(const World& world, BodyId a, BodyId b);

}  // namespace nwphx
