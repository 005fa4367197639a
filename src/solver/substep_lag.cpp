#include "solver/substep_lag.hpp"

#include "base/pose.hpp"
#include "solver/mass_matrix.hpp"

namespace nwphx {

void compensateSubstepLag(std::span<SolverBody> bodies, std::span<const Twist> startVelocities, int substeps,
                          float seconds) {
    double agreement = 0;
    double gainSquared = 0;
    double appliedSquared = 0;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const Twist gain = bodies[i].velocity - startVelocities[i];
        const Twist applied = bodies[i].substepAcceleration * seconds;
        agreement += massProduct(bodies[i], gain, applied);
        gainSquared += massProduct(bodies[i], gain, gain);
        appliedSquared += massProduct(bodies[i], applied, applied);
    }
    if (!(agreement > 0)) return;

    const auto explained = static_cast<float>(std::sqrt(std::min(appliedSquared / gainSquared, 1.0)));
    const float lag = 0.5F * seconds * (1 - 1 / static_cast<float>(substeps));
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const Twist move = (bodies[i].velocity - startVelocities[i]) * (explained * lag);
        bodies[i].deltaPosition += move.linear;
        bodies[i].deltaRotation = rotationBy(move.angular) * bodies[i].deltaRotation;
    }
}

}  // namespace nwphx
