#pragma once

#include <cstdint>

#include "world/world.hpp"

namespace nwphx {

/// Keeps the entity value of each body of one world, and moves the Blitz3D entities among those values.
///
/// It lives as long as its world, and cannot be moved. Bound entities call into this module when Blitz frees
/// them, so **it must be destroyed before the DLL is unloaded**, as a static object is.
/// Any function that is not noexcept may throw std::bad_alloc, and has then changed nothing.
class Entities {
public:
    Entities() = default;
    Entities(const Entities&) = delete;
    Entities& operator=(const Entities&) = delete;

    /// Stores `value` for the body; 0 unbinds. False if it is no entity: it is then stored but never written
    /// to.
    [[nodiscard]] bool bind(const World& world, BodyId id, std::int32_t value);

    /// What was stored, or 0 once that entity has been freed or taken by another body.
    [[nodiscard]] std::int32_t valueOf(BodyId id) const noexcept;

    /// Each places the body, through `placeBody`, and writes that half of its pose to its entity.
    void setPosition(World& world, BodyId id, const Vec3d& position);
    void setRotation(World& world, BodyId id, const Quat& rotation);

    /// Call after each step.
    void follow(const World& world);

    /// Call for each body that is destroyed. Its entity stays where it is.
    void forget(BodyId id) noexcept;
};

}  // namespace nwphx
