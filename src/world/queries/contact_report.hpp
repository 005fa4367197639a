#pragma once

#include <span>

#include "world/state/world.hpp"

namespace nwphx {

/// One contact point as one of its bodies felt it in the last step, in world space.
struct ContactReport {
    BodyId other;  ///< see partnerOf
    Vec3d position;
    Vec3 normal;  ///< toward the asked body
    Vec3 force;   ///< on the asked body
    float closingSpeed;
    float slipSpeed;   ///< along the tangential velocity, so negative while sliding
    float crossSpeed;  ///< across it
};

/// The body that the game knows the other by; None once that is destroyed.
inline BodyId partnerOf(const World& world, const ContactReport& report) {
    return world.bodies[report.other].status.destroyed ? BodyId::None : rootOf(world, report.other);
}

/// Keeps the reports of each body that is asked until the next step: a game reads them a field at a time, and
/// looks at other bodies in between.
class ContactReporter {
public:
    /// Valid until the next call.
    std::span<const ContactReport> contactsOf(const World& world, BodyId id);

private:
    struct Entry {
        std::uint64_t revision = 0;
        std::size_t first = 0;
        std::size_t count = 0;
    };

    std::uint64_t revision_ = 0;
    std::vector<Entry> entries_;  ///< by body
    std::vector<ContactReport> reports_;
};

/// Whether the report of `a` names `b`.
bool areInContact(const World& world, BodyId a, BodyId b);

/// Whether two bodies that may collide touch now, where no step could have told: both are static, or one has
/// been placed since the last. One of them must be a solid.
bool touchUnseen(const World& world, BodyId a, BodyId b);

}  // namespace nwphx
