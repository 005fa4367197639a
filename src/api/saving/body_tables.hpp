// The tables of bodies and their contacts: see fields.hpp.
#pragma once

#include "api/saving/fields.hpp"
#include "world/state/contact.hpp"

namespace nwphx::saving {

namespace rules {
inline constexpr Rule friction = between(0, tuning::maxFriction);
inline constexpr Rule restitution = between(0, tuning::maxRestitution);
inline constexpr Rule softness = between(tuning::minSoftness, 1);
inline constexpr Rule axes = between(0, AxisLocks::all);
/// A tire moves with its chassis, and a rider with its platform, so some go past the caps.
inline constexpr Rule speed = between(-100.0 * tuning::maxSpeed, 100.0 * tuning::maxSpeed);
}  // namespace rules

void transfer(Fields<file::Friction> auto& io, Friction& friction) {
    FIELD(static_coefficient, friction.staticCoefficient, rules::friction);
    FIELD(kinetic_coefficient, friction.kineticCoefficient, rules::friction);
}

void transfer(Fields<file::Surface> auto& io, Surface& surface) {
    FIELD(collidable, surface.collidable);
    FIELD(mixed, surface.mixed);
    FIELD(friction, surface.friction);
    FIELD(restitution, surface.restitution, rules::restitution);
    FIELD(softness, surface.softness, rules::softness);
}

void transfer(Fields<file::WaterPlane> auto& io, Water& water) {
    FIELD(point, water.point, rules::moderate);
    FIELD(normal, water.normal, rules::unit);
    FIELD(density, water.density, rules::length);
    FIELD(linear_damping, water.linearDamping, rules::length);
    FIELD(angular_damping, water.angularDamping, rules::length);
    FIELD(linear_drag, water.linearDrag, rules::length);
    FIELD(angular_drag, water.angularDrag, rules::length);
    FIELD(is_volume, water.isVolume);
    FIELD(flow, water.flow);
}

void transfer(Fields<file::BodySettings> auto& io, BodySettings& settings) {
    FIELD(material, settings.material, rules::material);
    FIELD(linear_locks, settings.locks.linear, rules::axes);
    FIELD(angular_locks, settings.locks.angular, rules::axes);
    FIELD(feels_gravity, settings.feelsGravity);
    FIELD(continuous, settings.continuous);
    FIELD(visible_to_rays, settings.visibleToRays);
    FIELD(trigger, settings.trigger);
    FIELD(auto_sleep, settings.autoSleep);
    FIELD(linear_damping, settings.damping.linear, rules::share);
    FIELD(angular_damping, settings.damping.angular, rules::share);
    FIELD(sleep_speed, settings.sleepThreshold.speed, rules::length);
    FIELD(sleep_spin, settings.sleepThreshold.spin, rules::length);
    FIELD(sleep_steps, settings.sleepThreshold.steps, rules::nonNegative);
    FIELD(group, settings.groups.group);
    FIELD(mask, settings.groups.mask);
    FIELD(gravity_scale, settings.gravityScale, rules::moderate);
    FIELD(down, settings.down, rules::unit);
    FIELD(friction, settings.friction);
    FIELD(restitution, settings.restitution, rules::restitution);
    FIELD(rolling_resistance, settings.rollingResistance, rules::length);
    FIELD(water, settings.water);
}

void transfer(Fields<file::Immersion> auto& io, Immersion& immersion) {
    FIELD(volume, immersion.volume, rules::handleOrNone);
    FIELD(entered, immersion.entered, rules::handleOrNone);
    FIELD(water, immersion.water);
    FIELD(flooding, immersion.flooding, rules::share);
    FIELD(surveyed, immersion.isSurveyed);
}

void transfer(Fields<file::Proxy> auto& io, Proxy& proxy) {
    FIELD(swept, proxy.swept, rules::unbounded);
    FIELD(fat, proxy.fat, rules::unbounded);
    FIELD(bounds, proxy.bounds, rules::unbounded);
    FIELD(leaf, proxy.leaf);
    FIELD(in_static_tree, proxy.inStaticTree);
    FIELD(moved, proxy.moved);
    FIELD(incomplete, proxy.incomplete);
    FIELD(clumped, proxy.clumped);
}

void transfer(Fields<file::PredictedMotion> auto& io, PredictedMotion& motion) {
    FIELD(translation, motion.translation, rules::moderate);
    FIELD(impact_translation, motion.impactTranslation, rules::moderate);
    FIELD(angular_margin, motion.angularMargin, rules::nonNegative);
    FIELD(arc_error, motion.arcError, rules::nonNegative);
    FIELD(gravity_margin, motion.gravityMargin, rules::nonNegative);
    FIELD(gravity, motion.gravity);
    FIELD(acceleration, motion.acceleration);
    FIELD(velocity, motion.velocity);
    FIELD(penetrates_deeply, motion.penetratesDeeply);
    FIELD(needs_rows, motion.needsRows);
    FIELD(rolls_in_rows, motion.rollsInRows);
    FIELD(travels, motion.travels);
    FIELD(rotation, motion.rotation, rules::moderate);
}

void transfer(Fields<file::BodyCache> auto& io, Body& body) {
    BodyHistory& history = body.history;
    FIELD(supported, body.status.supported);
    FIELD(lying_limb, body.status.lyingLimb);
    FIELD(dangling_limb, body.status.danglingLimb);
    FIELD(contacts_active, body.status.contactsActive);
    FIELD(proxy, body.proxy);
    FIELD(predicted, body.predicted);
    FIELD(joints, body.links.joints);
    FIELD(contacts, body.links.contacts);
    FIELD(quiet_velocity, history.sleep.velocity);
    FIELD(wander_offset, history.sleep.wander.offset);
    FIELD(wander_steps, history.sleep.wander.steps);
    FIELD(wander_peak, history.sleep.wander.peak, rules::unbounded);
    FIELD(wander_former_peak, history.sleep.wander.formerPeak, rules::unbounded);
    FIELD(substeps, history.substeps.count, rules::between(0, tuning::maxCrushingSubsteps));
    FIELD(substeps_held, history.substeps.stepsHeld, rules::counter);
    FIELD(in_turmoil, history.substeps.inTurmoil);
    FIELD(surplus_energy, history.surplusEnergy);
    FIELD(undisturbed_seconds, history.undisturbedSeconds, rules::nonNegative);
    FIELD(dampings_per_second, history.dampingsPerSecond, rules::between(0, tuning::vehicleStepsPerSecond));
    FIELD(rolling_torque, history.rollingTorque);
}

void transfer(Fields<file::Body> auto& io, Body& body) {
    BodyHistory& history = body.history;
    FIELD(handle, body.handle, rules::handle);
    FIELD(shape, body.shape);
    FIELD(type, body.status.type, rules::upTo(MotionType::Dynamic));
    FIELD(activity, body.status.activity, rules::upTo(Activity::Outside));
    FIELD(role, body.status.role, rules::upTo(Role::Tire));
    FIELD(enabled, body.status.enabled);
    FIELD(destroyed, body.status.destroyed);
    FIELD(hovers, body.status.hovers);
    FIELD(pose, body.state.pose, rules::moderate);
    FIELD(velocity, body.state.velocity, rules::speed);
    FIELD(omega, body.state.omega, rules::speed);
    FIELD(mass, body.mass.given, rules::nonNegative);
    FIELD(mass_centre, body.mass.centre, rules::moderate);
    // The largest float over the smallest normal one is 3e76.
    FIELD(inertia_over_mass, body.mass.inertiaOverMass, rules::between(-1e80, 1e80));
    FIELD(settings, body.settings);
    FIELD(ignored, body.links.ignored, rules::formerBody);
    FIELD(children, body.links.children, rules::body);
    FIELD(shares_handle, body.links.sharesHandle);
    FIELD(force, body.forces.accumulated);
    FIELD(held_force, body.forces.held);
    FIELD(last_translation, history.deltaPose.position, rules::moderate);
    FIELD(last_rotation, history.deltaPose.rotation);
    FIELD(redrawn, history.redrawn);
    FIELD(stepped_pose, history.steppedPose, rules::moderate);
    FIELD(quiet_steps, history.sleep.steps, rules::counter);
    FIELD(settled, history.sleep.settled);
    FIELD(next_sleeper, history.sleep.next, rules::bodyOrNone);
    FIELD(previous_sleeper, history.sleep.previous, rules::bodyOrNone);
    FIELD(known_outside, history.knownOutside);
    FIELD(immersion, body.immersion);
    CACHE(body);
}

void transfer(Fields<file::ContactPoint> auto& io, ContactPoint& point) {
    FIELD(offset, point.offset, rules::moderate);
    FIELD(base_separation, point.baseSeparation);
    FIELD(separation, point.separation);
    FIELD(force, point.force, rules::nonNegative);
    FIELD(impulse, point.impulse);
    FIELD(compression, point.compression);
}

void transfer(Fields<file::Manifold> auto& io, PersistentManifold& manifold) {
    FIELD(normal, manifold.normal, rules::unit);
    FIELD(tangent, manifold.tangent, rules::unit);
    FIELD(anchor_a, manifold.anchorA, rules::moderate);
    FIELD(anchor_b, manifold.anchorB, rules::moderate);
    FIELD(point_on_b, manifold.pointOnB, rules::moderate);
    FIELD(recession_speed, manifold.recessionSpeed);
    FIELD(friction_force, manifold.frictionForce);
    FIELD(friction_impulse, manifold.frictionImpulse);
    FIELD(relative_velocity, manifold.relativeVelocity);
    FIELD(previous_force, manifold.previousForce);
    FIELD(material, manifold.material, rules::triangleMaterial);
    FIELD(pressed, manifold.pressed);
    FIELD(points, manifold.points);
}

void transfer(Fields<file::ContactCache> auto& io, Contact& contact) {
    FIELD(round, contact.round);
    FIELD(surface_known, contact.surfaceKnown);
    FIELD(surface, contact.surface);
    FIELD(recyclable, contact.recyclable);
    FIELD(displaced, contact.displaced);
    FIELD(offset, contact.offset);
    FIELD(rotation_a, contact.rotationA);
    FIELD(rotation_b, contact.rotationB);
    FIELD(margin, contact.margin, rules::unbounded);
    FIELD(clearance, contact.clearance, rules::unbounded);
}

void transfer(Fields<file::Contact> auto& io, Contact& contact) {
    FIELD(a, contact.a, rules::body);
    FIELD(b, contact.b, rules::body);
    FIELD(touching, contact.touching);
    FIELD(touch_shared, contact.touchShared);
    FIELD(manifolds, contact.manifolds);
    FIELD(origin, contact.origin, rules::moderate);
    FIELD(seconds, contact.seconds, rules::between(1e-6, 1));
    FIELD(touch_distance, contact.touchDistance, rules::length);
    CACHE(contact);
}

}  // namespace nwphx::saving
