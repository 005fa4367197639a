#include "world/flight.hpp"

#include "world/buoyancy.hpp"
#include "world/gyroscope.hpp"

namespace nwphx {
namespace {

/// Newton's damping: the share of velocity that a coefficient of 1 takes in a step of any length.
constexpr float dampingPerStep = 0.02F;

/// (1 - loss)^count, by the binomial series: exact for a count of 1, 2 or 3.
float keptShare(const Body& body, float damping, float seconds) {
    const float loss = dampingPerStep * damping;
    if (body.dampingsPerSecond == 0) return 1 - loss;
    const float count = body.dampingsPerSecond * seconds;
    return 1 - count * loss * (1 - (count - 1) / 2 * loss * (1 - (count - 2) / 3 * loss));
}

}  // namespace

Vec3 visibleSpin(const Body& body, const Vec3& omega) {
    if (!body.extent.roundAboutY) return omega;
    const Vec3 axis = body.pose.rotation * Vec3::UnitY();
    return omega - axis * axis.dot(omega);
}

void planFlight(const World& world, Body& body, float seconds) {
    Flight& flight = body.flight = {.jolt = body.flight.jolt};
    flight.velocity = {body.velocity * keptShare(body, body.linearDamping, seconds),
                       precessed(body, body.omega * keptShare(body, body.angularDamping, seconds), seconds)};
    if (body.feelsGravity) flight.gravity = clampedLength(world.gravity, 2 * greatestSpeed / seconds);
    flight.acceleration.linear = body.load.linear * body.inverseMass();
    if (!body.load.angular.isZero(0)) flight.acceleration.angular = body.inverseInertia() * body.load.angular;
    if (body.water) applyWater(body, world.gravity, seconds);
    flight.acceleration = {clampedLength(flight.acceleration.linear, 2 * greatestSpeed / seconds),
                           clampedLength(flight.acceleration.angular, 2 * greatestSpin / seconds)};

    if (body.locks.any()) {
        flight.velocity = body.locks.allowed(flight.velocity);
        flight.acceleration = body.locks.allowed(flight.acceleration);
        flight.gravity = withoutAxes(flight.gravity, body.locks.linear);
    }

    // A body that rests is not expected to fall: its motion would run into its support in every step.
    const Vec3 fall = (flight.gravity + flight.acceleration.linear) * square(seconds);
    flight.motion = flight.velocity.linear * seconds;
    if (body.supported) {
        flight.sag = std::min(fall.norm(), body.extent.size);
        flight.motion += fall - clampedLength(fall, flight.sag);
    } else {
        flight.motion += fall;
    }
    const Vec3 spin = visibleSpin(body, flight.velocity.angular + flight.acceleration.angular * seconds);
    flight.swing = std::min(spin.norm() * seconds * body.extent.reach, body.extent.bulge);
}

Aabb flightBox(const Body& body) {
    const Flight& flight = body.flight;
    if (flight.driven) {
        return swept(grown(body.proxy.bounds, std::min(flight.turn.norm(), 2.0F) * body.extent.reach),
                     flight.motion);
    }
    if (body.isStatic() || !body.shape->isSolid()) return body.proxy.bounds;
    const float margin = PairScale::marginOverSize * body.extent.size + flight.swing + flight.sag;
    return swept(swept(grown(body.proxy.bounds, margin), flight.motion), flight.jolt);
}

}  // namespace nwphx
