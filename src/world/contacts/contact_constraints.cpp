#include "world/contacts/contact_constraints.hpp"

#include <utility>

#include "world/bodies/surfaces.hpp"

namespace nwphx {
namespace {

Twist velocityOf(const Body& body) {
    if (body.isKinematic()) return body.predicted.velocity;
    return !body.isDynamic() || body.isSimulated() ? body.state.twist() : Twist{};
}

/// A body that this very step wakes from a forced sleep has no predicted motion yet.
Twist predictedVelocityOf(const Body& body) {
    return body.status.activity == Activity::ForcedSleep && !body.predicted.travels ? body.state.twist()
                                                                                    : body.predicted.velocity;
}

/// What presses a manifold together steadily, as an acceleration; `load` is its force over mass.
float pressureOn(const PersistentManifold& manifold, const Body& a, const Body& b, float load) {
    const auto along = [&](const PredictedMotion& motion) {
        return std::abs(manifold.normal.dot(motion.gravity + motion.acceleration.linear));
    };
    return std::max({along(a.predicted), along(b.predicted), load});
}

/// Tells from the predicted velocities whether it may have an impact, and whether it is idle.
void predictClosing(const Body& a, const Body& b, float seconds, ContactConstraint& constraint) {
    const PersistentManifold& manifold = *constraint.manifold;
    const float threshold = constraint.restitutionThreshold;
    const Vec3 velocity =
        manifold.normalMotionOf(manifold.relativeMotion(predictedVelocityOf(a), predictedVelocityOf(b)));
    bool mayImpact = false;
    bool idle = manifold.frictionForce.isZero(0);
    for (const ContactPoint& point : manifold.points) {
        const float closing = -normalMotionAt(velocity, point);
        mayImpact = mayImpact || (closing > tuning::impactCandidateShare * threshold &&
                                  point.separation < (closing + threshold) * seconds);
        idle = idle && point.force == 0 &&
               point.separation > std::max(closing, 0.0F) * seconds + constraint.slop;
    }
    constraint.mayImpact = mayImpact;
    constraint.idle = idle;
}

/// A body that lies on a mesh has speculative contacts with the triangles around. Beyond this separation it
/// cannot close them in the step.
float maxNeededSeparation(const Contact& contact, const Body& a, const Body& b) {
    const auto isLoaded = [](const PersistentManifold& manifold) { return manifold.force() > 0; };
    if (contact.manifolds.size() < 2 || b.isDynamic() || contact.displaced || b.predicted.travels)
        return infinity;
    if (std::ranges::none_of(contact.manifolds, isLoaded)) return infinity;
    return contact.touchDistance + 2 * (a.predicted.translation.norm() + a.predicted.angularMargin) +
           a.predicted.gravityMargin;
}

/// Static below a tangential speed, to which the twist counts at the first point's radius; else kinetic.
void prepareCoulombFriction(const Friction& friction, ContactConstraint& constraint) {
    const PersistentManifold& manifold = *constraint.manifold;
    const Vec3 velocity = manifold.tangentMotionOf(manifold.relativeVelocity);
    const bool sticks =
        velocity.head<2>().squaredNorm() + square(velocity.z()) * manifold.points[0].offset.squaredNorm() <
        square(tuning::staticFrictionSpeed);
    constraint.friction = Vec2::Constant(sticks ? friction.staticCoefficient : friction.kineticCoefficient);
    constraint.frictionCompliance = Vec2::Zero();
}

void prepareFriction(const World& world, const Contact& contact, const Body& a, const Body& b,
                     const Friction& friction, const StepContext& step, ContactConstraint& constraint) {
    const auto prepares = [&](const Feature* feature) {
        return feature->prepareContact(world, contact, friction, constraint);
    };
    const bool hasRole = a.status.role != Role::None || b.status.role != Role::None;
    if (!hasRole || std::none_of(step.features.rbegin(), step.features.rend(), prepares))
        prepareCoulombFriction(friction, constraint);

    const PersistentManifold& manifold = *constraint.manifold;
    const Twist conveyor = b.state.twist();
    constraint.surfaceVelocity =
        b.status.type == MotionType::Static
            ? manifold.tangentMotionOf({conveyor.at(manifold.anchorB), conveyor.angular})
            : Vec3::Zero();
}

/// `load` is the force that the manifold has borne steadily, over mass.
void setUpConstraint(const World& world, const Contact& contact, PersistentManifold& manifold, const Body& a,
                     const Body& b, float load, float penetration, float gravity, const StepContext& step,
                     ContactConstraint& constraint) {
    const float size = PairScale(a, b).size;
    constraint.manifold = &manifold;
    constraint.pointCount = static_cast<std::uint8_t>(manifold.points.size());
    const Surface surface = surfaceAt(world, contact, manifold);
    // No restitution on a platform that already bears the body, or it would throw it as it starts.
    constraint.restitution = b.predicted.travels && manifold.force() > 0 ? 0 : surface.restitution;
    constraint.restitutionThreshold =
        tuning::restingSteps * contact.seconds * pressureOn(manifold, a, b, load) +
        tuning::minRestitutionThreshold * std::min(size, 1.0F);
    constraint.bearsLoad = gravity > 0 && load > tuning::supportLoad * gravity;
    if (b.isKinematic()) constraint.kinematicB = static_cast<std::uint32_t>(contact.b);
    constraint.tolerance = tuning::contactTolerance * size;
    const float compression =
        tuning::restingCompression * gravity * square(contact.seconds / tuning::minSubsteps);
    constraint.slop = tuning::contactSlop * size + std::min(compression, constraint.tolerance);
    constraint.depenetrationRate = tuning::depenetrationRateOverSoftness * surface.softness * contact.seconds;
    if (penetration > constraint.tolerance && !b.isKinematic()) {
        const float travel = relativeTranslation(a, b).norm() + a.predicted.angularMargin;
        constraint.depenetrationRate = std::max(
            constraint.depenetrationRate, std::min(tuning::travelDepenetration * travel / penetration, 1.0F));
    }
    prepareFriction(world, contact, a, b, surface.friction, step, constraint);
    predictClosing(a, b, contact.seconds, constraint);
}

}  // namespace

void addActiveContact(const World& world, ContactId id, Contact& contact, const StepContext& step,
                      NarrowPhaseOutput& output) {
    assert(!contact.manifolds.empty() && contact.surface.collidable);
    const Body& a = world.bodies[contact.a];
    const Body& b = world.bodies[contact.b];
    const float gravity = world.gravity.norm();
    ActiveContact active{.contact = id,
                         .a = contact.a,
                         .b = contact.b,
                         .awakeA = a.status.awakeIndex,
                         .awakeB = b.status.awakeIndex,
                         .displaced = contact.displaced,
                         .travels = b.predicted.travels};
    const float squaredTravel = relativeTranslation(a, b).squaredNorm();
    active.disturbs = a.status.activity != Activity::Awake || b.status.activity != Activity::Awake ||
                      squaredTravel > square(tuning::minImpactClosing * PairScale(a, b).size);
    active.moving = squaredTravel + square(a.predicted.angularMargin + b.predicted.angularMargin) >
                    square(contact.touchDistance);

    const PairLoad pair(a, b);
    float minSeparation = infinity;
    const float maxNeeded = maxNeededSeparation(contact, a, b);
    for (PersistentManifold& manifold : contact.manifolds) {
        manifold.relativeVelocity = manifold.relativeMotion(velocityOf(a), velocityOf(b));
        manifold.relativeVelocity.linear += manifold.normal * manifold.recessionSpeed;
        manifold.frictionImpulse.setZero();
        for (ContactPoint& point : manifold.points) point.impulse = 0;

        const float separation = manifold.minSeparation();
        minSeparation = std::min(minSeparation, separation);
        const bool isFlatGround =
            manifold.normal.dot(a.predicted.gravity) < -tuning::flatGroundCosine * gravity;
        if (isFlatGround && separation > maxNeeded && manifold.force() == 0) continue;

        const float closing = -manifold.normal.dot(manifold.relativeVelocity.linear);
        const float force = manifold.force();
        active.loaded = std::exchange(manifold.pressed, false) || active.loaded || force > 0;
        active.settling = active.settling ||
                          (separation <= contact.touchDistance + std::min(gravity * square(contact.seconds),
                                                                          PairScale(a, b).size) &&
                           std::abs(closing) <= tuning::restingSteps * gravity * contact.seconds);
        active.penetratesDeeply =
            active.penetratesDeeply || (!b.isDynamic() && separation < -contact.touchDistance &&
                                        separation < -tuning::harmlessPenetration * a.shape->innerRadius);
        const float steadyForce = std::min(force, std::exchange(manifold.previousForce, force));
        active.load.include(pair.ratioOf(manifold, steadyForce, contact.seconds));
        ContactConstraint& constraint = output.constraints.emplace_back();
        setUpConstraint(world, contact, manifold, a, b, steadyForce * pair.inverseMass(), -separation,
                        gravity, step, constraint);
        if (!contact.touching) constraint.userIndex = static_cast<std::uint32_t>(id);
        ++active.constraintCount;
    }
    output.contacts.push_back(active);
    if (contact.touching != contact.touchesWithin(minSeparation)) output.touchChanging.push_back(id);
}

}  // namespace nwphx
