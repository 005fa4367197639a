#include "laws/judge/laws.hpp"

namespace nwphx::laws {
namespace {

/// About the common centre of mass. A scale is the sum of the sizes of the terms.
struct Momenta {
    Vec linear, angular;
    double linearScale = 0, angularScale = 0;
};

Momenta momentaOf(const Scene& scene, const State& state) {
    Momenta sum;
    double mass = 0;
    Vec moment;
    for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
        mass += scene.bodies[i].mass;
        moment += state.bodies[i].centre * scene.bodies[i].mass;
        sum.linear += state.bodies[i].velocity * scene.bodies[i].mass;
        sum.linearScale += length(state.bodies[i].velocity) * scene.bodies[i].mass;
    }
    for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
        const BodyState& body = state.bodies[i];
        const Vec orbital =
            cross(body.centre - moment / mass, body.velocity - sum.linear / mass) * scene.bodies[i].mass;
        sum.angular += orbital + body.angularMomentum;
        sum.angularScale += length(orbital) + length(body.angularMomentum);
    }
    return sum;
}

}  // namespace

Finding MomentumLaw::check(const Run& run) {
    const Scene& scene = run.scene;
    if (scene.gravity() != 0 || scene.damping != 0) return {};
    const Momenta start = momentaOf(scene, run.start);
    const Momenta now = momentaOf(scene, run.now);

    // Where a scene has next to none, rounding must not count.
    double least = 0;
    for (const Body& body : scene.bodies) least += body.mass * sleepSpeed;
    linearScale_ = std::max({linearScale_, start.linearScale, now.linearScale, least});
    angularScale_ = std::max({angularScale_, start.angularScale, now.angularScale, least * scene.scale});
    const double linear = length(now.linear - start.linear) / linearScale_;
    const double angular = length(now.angular - start.angular) / angularScale_;
    Finding worst{linear / momentumTolerance, "changes its momentum, in percent, by", 100 * linear};
    worst.take({angular / momentumTolerance, "changes its angular momentum, in percent, by", 100 * angular});
    return worst;
}

}  // namespace nwphx::laws
