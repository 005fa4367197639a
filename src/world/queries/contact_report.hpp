#pragma once

#include <span>

#include "world/state/world.hpp"

namespace nwphx {

/// One contact point as one of its bodies felt it in the last step, in world space.
struct ContactReport {
    BodyId other;  ///< None once that body is destroyed
    Vec3d position;
    Vec3 normal;  ///< toward the asked body
    Vec3 force;   ///< on the asked body
    float closingSpeed;
    float slipSpeed;   ///< along the tangential velocity, so negative while sliding
    float crossSpeed;  ///< across it
};

/// Caches one body's reports, which a game reads a field at a time.
class ContactReporter {
public:
    /// Valid until the next call.
    std::span<const ContactReport> contactsOf(const World& world, BodyId id);

private:
    BodyId body_ = BodyId::None;
    std::uint64_t revision_ = 0;
    std::vector<ContactReport> reports_;
};

/// Whether the report of `a` names `b`.
bool areInContact(const World& world, BodyId a, BodyId b);

/// Whether two bodies that may collide touch now, where no step could have told: both are static, or one has
/// been placed since the last. One of them must be a solid.
bool touchUnseen(const World& world, BodyId a, BodyId b);

}  // namespace nwphx
