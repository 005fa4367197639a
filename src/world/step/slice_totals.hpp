#pragma once

#include <span>
#include <vector>

#include "world/dynamics/islands.hpp"

namespace nwphx {

/// Sums what the slices of a step do, so that the game reads its contacts and joints as after a whole one.
class SliceTotals {
public:
    void clear();

    /// Around each solve of one of `slices`.
    void keepJointForces(const World& world, const Islands& islands, bool isFirst);
    void addJointForces(World& world, const Islands& islands, int slices) const;
    void addContacts(const World& world, FoundContacts found);

    /// After the last slice: gives each contact its total impulse, in the manifolds that bore most of it.
    void finish(World& world, float seconds);

    /// Those whose touch may have begun or ended.
    [[nodiscard]] std::span<const ContactId> contacts() const { return contacts_; }

private:
    struct JointForces {
        Vec3 force = Vec3::Zero();
        std::array<float, maxJointRows> rows{};
    };

    struct ContactTotal {
        float impulse = 0;
        float strongest = 0;  ///< of one slice, whose manifolds follow
        std::vector<PersistentManifold> manifolds;
        Vec3d origin;
    };

    ContactTotal& totalOf(const World& world, ContactId id);

    std::vector<JointForces> joints_;
    std::vector<ContactId> contacts_;
    std::vector<ContactTotal> totals_;    ///< in the order of those, and spares
    std::vector<std::uint32_t> indexOf_;  ///< by id; a sparse set, which needs no clearing
};

}  // namespace nwphx
