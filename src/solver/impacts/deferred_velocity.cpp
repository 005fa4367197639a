#include "solver/impacts/deferred_velocity.hpp"

#include "solver/mass_matrix.hpp"

namespace nwphx {

// A share s of the deferred velocities D adds the energy s D . M v + s^2 D . M D / 2 to the velocities v.
void restoreDeferredVelocities(std::span<SolverBody> bodies, std::span<const Twist> startVelocities,
                               double lostEnergy) {
    double allowed = std::max(lostEnergy, 0.0);
    double delivered = 0;
    double linear = 0;
    double quadratic = 0;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        SolverBody& body = bodies[i];
        Twist& deferred = body.deferredVelocity;
        if (deferred.isZero()) continue;
        const MassMatrix before(body, Quat::Identity());
        allowed += before.product(deferred, startVelocities[i] + deferred * 0.5F);
        delivered += before.product(deferred, body.velocity - startVelocities[i]);

        // The spin of a body without joints is fitted to its new pose later.
        const MassMatrix after = body.jointed ? MassMatrix(body, body.deltaRotation) : before;
        if (body.jointed) deferred.angular = after.spinLike(deferred.angular, before);
        linear += after.product(deferred, body.velocity);
        quadratic += after.product(deferred, deferred);
    }
    if (!(quadratic > 0)) return;

    // What the substeps have already delivered is not given twice.
    double share = std::clamp(1 - delivered / quadratic, 0.0, 1.0);
    share = std::min(
        share, (std::sqrt(square(linear) + 2 * quadratic * std::max(allowed, 0.0)) - linear) / quadratic);
    for (SolverBody& body : bodies) body.velocity += body.deferredVelocity * static_cast<float>(share);
}

}  // namespace nwphx
