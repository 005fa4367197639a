#include "world/flight.hpp"

#include "world/buoyancy.hpp"
#include "world/gyroscope.hpp"

namespace nwphx {
namespace {

/// Newton's damping: the share of velocity that a coefficient of 1 takes in a step of any length.
constexpr float dampingPerStep = 0.02F;

float swingOf(const Body& body, Vec3 omega, float seconds) {
    if (body.extent.roundAboutY) {
        const Vec3 axis = body.pose.rotation * Vec3::UnitY();
        omega -= axis * axis.dot(omega);
    }
    return std::min(omega.norm() * seconds * body.extent.reach, body.extent.bulge);
}

}  // namespace

void planFlight(const World& world, Body& body, float seconds) {
    Flight& flight = body.flight = {};
    flight.velocity = {body.velocity * (1 - dampingPerStep * body.linearDamping),
                       precessed(body, body.omega * (1 - dampingPerStep * body.angularDamping), seconds)};
    if (body.feelsGravity) flight.gravity = clampedLength(world.gravity, 2 * greatestSpeed / seconds);
    flight.acceleration.linear = body.load.linear * body.inverseMass();
    if (!body.load.angular.isZero(0)) flight.acceleration.angular = body.inverseInertia() * body.load.angular;
    if (body.water) applyWater(body, world.gravity, seconds);
    flight.acceleration = {clampedLength(flight.acceleration.linear, 2 * greatestSpeed / seconds),
                           clampedLength(flight.acceleration.angular, 2 * greatestSpin / seconds)};

    // A body that rests is not expected to fall: its motion would run into its support in every step.
    const Vec3 fall = (flight.gravity + flight.acceleration.linear) * square(seconds);
    flight.motion = flight.velocity.linear * seconds;
    if (body.supported) {
        flight.sag = std::min(fall.norm(), body.extent.size);
        flight.motion += fall - clampedLength(fall, flight.sag);
    } else {
        flight.motion += fall;
    }
    flight.swing = swingOf(body, flight.velocity.angular + flight.acceleration.angular * seconds, seconds);
}

Aabb flightBox(const Body& body) {
    const Flight& flight = body.flight;
    if (body.isStatic() || !body.shape->isSolid()) return body.proxy.bounds;
    const float margin = Tolerances::marginOverSize * body.extent.size + flight.swing + flight.sag;
    return swept(swept(grown(body.proxy.bounds, margin), flight.motion), flight.jolt);
}

}  // namespace nwphx
