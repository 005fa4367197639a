#pragma once

#include <vector>

#include "solver/contact_patch.hpp"
#include "world/body.hpp"

namespace nwphx {

/// Two bodies whose fat boxes overlap, and the patches where they touch.
struct Contact {
    BodyId a = BodyId::None;  ///< dynamic, and the smaller where both are
    BodyId b = BodyId::None;
    std::uint32_t placeInA = 0;  ///< in that body's list of contacts
    std::uint32_t placeInB = 0;
    std::uint64_t round = 0;  ///< of the search, the last that looked at it
    bool surfaceKnown = false;
    bool reusable = false;     ///< the patches hold for poses near the ones below
    bool shoved = false;       ///< B is static, and the game has moved it since the step before
    bool touching = false;     ///< as the events have told
    bool touchShared = false;  ///< and counted in World::sharedTouches
    Surface surface;           ///< not collidable where anything keeps the bodies from colliding
    std::vector<ContactPatch> patches;
    Vec3d origin = Vec3d::Zero();  ///< A's centre of mass at the start of the last step that looked
    float seconds = 1;             ///< that step's length
    float touch = 0;               ///< see PairScale

    // As they were when the patches were found.
    Vec3d offset = Vec3d::Zero();  ///< from B's centre of mass to A's
    Quat rotationA = Quat::Identity();
    Quat rotationB = Quat::Identity();
    float margin = 0;

    /// As contact reports count it.
    [[nodiscard]] bool touchesAt(const ContactPoint& point) const {
        return point.impulse > 0 || point.separation <= touch;
    }
    /// A touch ends at a wider gap than it begins, so that it does not flicker.
    [[nodiscard]] bool isWithinTouch(float gap) const { return gap <= (touching ? 4 * touch : touch); }
    [[nodiscard]] BodyId other(BodyId body) const { return body == a ? b : a; }
};

/// The lengths that decide what counts as a touch, for a pair of bodies.
struct PairScale {
    PairScale(const Body& a, const Body& b) : size(std::min(a.extent.size, b.extent.size)) {}

    /// Patches are found this far ahead, besides the bodies' motion.
    static constexpr float marginOverSize = 0.04F;

    [[nodiscard]] float margin() const { return marginOverSize * size; }

    /// A gap that is reported as a touch, and a depth to which a body may graze another.
    [[nodiscard]] float touch() const { return 0.004F * size; }

    /// How far the bodies may move before their patches are found anew.
    [[nodiscard]] float wear() const { return 0.02F * size; }

    float size;
};

}  // namespace nwphx
