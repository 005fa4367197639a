#pragma once

#include "world/state/world.hpp"

namespace nwphx {

/// A constraint's force over the mass and the size of what it holds, in 1/s^2. Its compliance error, as a
/// share of that size, is about this times the square of the substep.
struct LoadRatio {
    float measured = 0;
    float predicted = 0;  ///< should the lighter body have to stop the heavier one
    float crushing = 0;   ///< of two dynamic bodies: as measured, but over the half thickness of the thinner

    void include(const LoadRatio& other) {
        measured = std::max(measured, other.measured);
        predicted = std::max(predicted, other.predicted);
        crushing = std::max(crushing, other.crushing);
    }
};

/// The further stiffness that a contact needs, as part of a column, under this many times its bodies' weight.
inline float bucklingFactor(float weights) {
    return std::max(weights / tuning::bucklingLoad, 1.0F);
}

/// What the load ratios of a contact's manifolds have in common.
class PairLoad {
public:
    PairLoad(const Body& a, const Body& b);

    /// `force` is what the manifold has borne steadily.
    [[nodiscard]] LoadRatio ratioOf(const PersistentManifold& manifold, float force, float seconds) const;

    /// The sum of the bodies', as each feels the other's.
    [[nodiscard]] float inverseMass() const { return inverseMass_; }

private:
    const Body& a_;
    const Body& b_;
    float inverseMass_;
    float excessMass_;
};
LoadRatio loadRatioOf(const World& world, const JointLink& link, bool amidContacts);

}  // namespace nwphx
