#include "world/touch.hpp"

#include <utility>

#include "world/effort.hpp"
#include "world/grip.hpp"
#include "world/surfaces.hpp"
#include "world/tunnelling.hpp"

namespace nwphx {
namespace {

/// Overlap is removed at this many times softness times depth, a second.
constexpr float removalRate = 10;

Twist velocityOf(const Body& body) {
    if (body.kinematic) return body.flight.velocity;
    return body.isStatic() || body.isMoving() ? Twist{body.velocity, body.omega} : Twist{};
}

/// A frozen body that this very step wakes has no flight yet.
Twist plannedVelocityOf(const Body& body) {
    return body.activity == Activity::Frozen && !body.flight.driven ? Twist{body.velocity, body.omega}
                                                                    : body.flight.velocity;
}

/// What presses a patch together, as an acceleration: a closing speed that two steps of it explain is rest.
float pressureOn(const ContactPatch& patch, const Body& a, const Body& b, float force) {
    const auto along = [&](const Flight& flight) {
        return std::abs(patch.normal.dot(flight.gravity + flight.acceleration.linear));
    };
    return std::max({along(a.flight), along(b.flight), force * (a.mobility() + b.mobility())});
}

/// Free flight adds at most three quarters of the least bounce to a closing speed within a step.
bool mayHit(const ContactPatch& patch, const Body& a, const Body& b, float leastBounce, float seconds) {
    const Vec3 lift = patch.liftOf(patch.relative(plannedVelocityOf(a), plannedVelocityOf(b)));
    return std::ranges::any_of(patch.points, [&](const ContactPoint& point) {
        const float closing = -liftAt(lift, point);
        return closing > 0.25F * leastBounce && point.separation < (closing + leastBounce) * seconds;
    });
}

/// A body that lies on a mesh has patches with the triangles around, which it cannot reach while it lies
/// still.
float farthestNeeded(const Contact& contact, const Body& a, const Body& b) {
    const auto isLoaded = [](const ContactPatch& patch) { return patch.force() > 0; };
    if (contact.patches.size() < 2 || !b.isStatic() || contact.shoved || b.flight.driven) return infinity;
    if (std::ranges::none_of(contact.patches, isLoaded)) return infinity;
    return contact.touch + 2 * (a.flight.motion.norm() + a.flight.swing) + a.flight.sag;
}

ContactConstraint constraintFor(const World& world, const Contact& contact, ContactPatch& patch,
                                const Body& a, const Body& b, float load, float gravity) {
    const float size = PairScale(a, b).size;
    ContactConstraint constraint;
    constraint.patch = &patch;
    constraint.pointCount = static_cast<std::uint8_t>(patch.points.size());
    const Surface surface = surfaceAt(world, contact, patch);
    // A lift that starts does not throw its load.
    constraint.elasticity = b.flight.driven && patch.force() > 0 ? 0 : surface.elasticity;
    constraint.leastBounce =
        2 * contact.seconds * pressureOn(patch, a, b, load) + 0.005F * std::min(size, 1.0F);
    constraint.mayHit = mayHit(patch, a, b, constraint.leastBounce, contact.seconds);
    constraint.tolerance = 1e-3F * size;
    // A body that slides onto another support brings the give of its own weight along.
    constraint.slop =
        2e-5F * size + std::min(6 * gravity * square(contact.seconds / leastSubsteps), constraint.tolerance);
    constraint.removal = removalRate * surface.softness * contact.seconds;
    chooseGrip(world, contact, surface.friction, constraint);
    return constraint;
}

}  // namespace

void noteTouch(const World& world, ContactId id, Contact& contact, Findings& findings) {
    const Body& a = world.bodies[contact.a];
    const Body& b = world.bodies[contact.b];
    const float gravity = world.gravity.norm();
    Touch touch{.contact = id, .a = contact.a, .b = contact.b, .patchCount = 0, .shoved = contact.shoved};
    touch.driven = b.flight.driven;
    touch.awakeA = a.awakeIndex;
    touch.awakeB = b.awakeIndex;
    float gap = infinity;
    touch.stirs = a.activity != Activity::Awake || b.activity != Activity::Awake ||
                  relativeMotion(a, b).squaredNorm() > square(0.25F * leastJolt * PairScale(a, b).size);

    const float farthest = farthestNeeded(contact, a, b);
    for (ContactPatch& patch : contact.patches) {
        patch.approach = patch.relative(velocityOf(a), velocityOf(b));
        patch.approach.linear += patch.normal * patch.recession;
        patch.frictionImpulse.setZero();
        for (ContactPoint& point : patch.points) point.impulse = 0;

        const float separation = patch.leastSeparation();
        gap = std::min(gap, separation);
        const bool isFloor = patch.normal.dot(a.flight.gravity) < -0.9F * gravity;
        if (isFloor && separation > farthest && patch.force() == 0) continue;

        const float closing = -patch.normal.dot(patch.approach.linear);
        const bool settling =
            separation <= contact.touch && std::abs(closing) <= 2 * gravity * contact.seconds;
        const float force = patch.force();
        touch.crushed = touch.crushed || (b.isStatic() && separation < -contact.touch &&
                                          separation < -harmlessDepth * a.shape->innerRadius);
        touch.loaded = touch.loaded || force > 0;
        touch.settling = touch.settling || settling;
        const float load = std::min(force, std::exchange(patch.earlierForce, force));
        touch.strain.include(strainOf(a, b, patch, load, contact.seconds));
        findings.constraints.push_back(constraintFor(world, contact, patch, a, b, load, gravity));
        if (!contact.touching) findings.constraints.back().watcher = static_cast<std::uint32_t>(id);
        ++touch.patchCount;
    }
    findings.touches.push_back(touch);
    if (contact.touching != contact.isWithinTouch(gap)) findings.changing.push_back(id);
}

}  // namespace nwphx
