#include "world/platforms/pinches.hpp"

namespace nwphx {
namespace {

/// Of a kinematic B at a point of the manifold; else zero.
Vec3 kinematicVelocityAt(const World& world, const ContactConstraint& contact, const ContactPoint& point) {
    if (contact.kinematicB == ContactConstraint::noUserIndex) return Vec3::Zero();
    const PredictedMotion& motion = world.bodies[static_cast<BodyId>(contact.kinematicB)].predicted;
    const PersistentManifold& manifold = *contact.manifold;
    return motion.travels ? motion.velocity.at(manifold.anchorB + manifold.offsetOf(point)) : Vec3::Zero();
}

/// The speed at which a point may close.
float allowanceOf(const ContactConstraint& contact, const ContactPoint& point, float seconds) {
    return std::max(point.separation, 0.0F) / (tuning::pinchLookAhead * seconds) +
           contact.manifold->recessionSpeed;
}

/// The speed at which position correction would push A out of a kinematic B.
float removalOf(const ContactConstraint& contact, const ContactPoint& point, const Island& island,
                float seconds) {
    if (contact.kinematicB == ContactConstraint::noUserIndex) return 0;
    const float give = point.compression * square(seconds / static_cast<float>(island.substeps));
    return std::max(-point.separation - give - contact.tolerance, 0.0F) * contact.depenetrationRate / seconds;
}

/// The common case, and a cheap one: the whole island could move as one with the kinematic body of `pusher`,
/// and at any of the velocities in `removals` besides.
bool canGoAlong(const World& world, StepProblem& problem, const Island& island,
                const ContactConstraint& pusher, const Aabb& removals, float tolerance) {
    const auto isHeld = [&](int a, int b) {
        return problem.bodies[a].inverseMass == 0 || problem.bodies[b].inverseMass == 0;
    };
    if (std::ranges::any_of(island.joints.of(problem.joints),
                            [&](const JointConstraint& joint) { return isHeld(joint.a, joint.b); }))
        return false;

    const Body& carrier = world.bodies[static_cast<BodyId>(pusher.kinematicB)];
    for (const ContactConstraint& contact : island.contacts.of(problem.contacts)) {
        if (!isHeld(contact.a, contact.b) || contact.kinematicB == pusher.kinematicB) continue;
        const PersistentManifold& manifold = *contact.manifold;
        const bool movesA = contact.a != fixedBody;
        const Vec3d& centre = world.bodies[problem.bodyOf[movesA ? contact.a : contact.b]].centre();
        const Vec3 arm =
            (centre - carrier.centre()).cast<float>() + (movesA ? manifold.anchorA : manifold.anchorB);
        const Vec3 inward = movesA ? Vec3(-manifold.normal) : manifold.normal;
        const float removal =
            inward.cwiseProduct(removals.min()).cwiseMax(inward.cwiseProduct(removals.max())).sum();
        for (const ContactPoint& point : manifold.points) {
            const float closing =
                removal + inward.dot(carrier.predicted.velocity.at(arm + manifold.offsetOf(point)) -
                                     kinematicVelocityAt(world, contact, point));
            if (closing > allowanceOf(contact, point, problem.seconds) + tolerance) return false;
        }
    }
    return true;
}

}  // namespace

void Pinches::relieve(const World& world, StepProblem& problem) {
    if (world.kinematics.empty()) return;
    for (const Island& island : problem.islands) {
        findPushers(world, problem, island);
        if (pushers_.empty() || !findJams(world, problem, island)) continue;

        bool eased = false;
        for (const Pusher& pusher : pushers_) {
            Vec2& friction = pusher.contact->friction;
            if (test_.jamOf(pusher.contact->a) < 0 || friction.maxCoeff() <= tuning::pinchFriction) continue;
            friction = friction.cwiseMin(tuning::pinchFriction);
            eased = true;
        }
        if (!eased || findJams(world, problem, island)) limitForces(world, problem, island);
    }
}

void Pinches::findPushers(const World& world, StepProblem& problem, const Island& island) {
    pushers_.clear();
    pushed_.clear();
    for (ContactConstraint& contact : island.contacts.of(problem.contacts)) {
        if (contact.kinematicB == ContactConstraint::noUserIndex) continue;
        Pusher pusher{&contact, 0, 0, 0};
        for (const ContactPoint& point : contact.manifold->points) {
            const Vec3 velocity = kinematicVelocityAt(world, contact, point);
            const float advance = contact.manifold->normal.dot(velocity);
            const float removal = removalOf(contact, point, island, problem.seconds);
            const float noise = tuning::impactTolerance * velocity.norm();
            if (!(advance + removal > allowanceOf(contact, point, problem.seconds) + noise)) continue;
            pusher = {&contact, std::max(pusher.advance, advance), std::max(pusher.removal, removal),
                      std::max(pusher.speed, velocity.norm() + removal)};
        }
        if (pusher.speed == 0) continue;
        pushers_.push_back(pusher);
        pushed_.push_back(contact.a);
    }
}

/// Returns whether any pusher meets one.
bool Pinches::findJams(const World& world, StepProblem& problem, const Island& island) {
    float push = 0;
    float speed = 0;
    Aabb removals(Vec3::Zero());
    for (const Pusher& pusher : pushers_) {
        push = std::max(push, pusher.advance + pusher.removal);
        speed = std::max(speed, pusher.speed);
        removals.extend(pusher.contact->manifold->normal * pusher.removal);
    }
    const float tolerance = tuning::pinchTolerance * push;
    if (canGoAlong(world, problem, island, *pushers_.front().contact, removals, tolerance)) return false;

    test_.begin(problem, island);
    auto pusher = pushers_.begin();
    for (const ContactConstraint& contact : island.contacts.of(problem.contacts)) {
        const bool pushes = pusher != pushers_.end() && pusher->contact == &contact;
        if (pushes) ++pusher;
        const PersistentManifold& manifold = *contact.manifold;
        const std::array<Vec3, 3> axes{manifold.normal, manifold.tangent, manifold.bitangent()};
        for (const ContactPoint& point : manifold.points) {
            const Vec3 offset = manifold.offsetOf(point);
            const Vec3 velocity = kinematicVelocityAt(world, contact, point);
            const float slack = allowanceOf(contact, point, problem.seconds) -
                                removalOf(contact, point, island, problem.seconds);
            // A kinematic surface that only slides along drives nothing into a jam.
            const float friction = pushes || velocity.isZero(0)
                                       ? std::max(contact.friction.minCoeff(), tuning::pinchFriction)
                                       : 0;
            test_.addPoint({contactRow(contact, offset, axes[0]), contactRow(contact, offset, axes[1]),
                            contactRow(contact, offset, axes[2])},
                           {slack - axes[0].dot(velocity), -axes[1].dot(velocity), -axes[2].dot(velocity)},
                           friction);
        }
    }
    addJoints(problem, island);
    test_.run(pushed_, tuning::maxPinchAdvantage * speed, tolerance);
    return std::ranges::any_of(pushed_, [&](int body) { return test_.jamOf(body) >= 0; });
}

void Pinches::addJoints(StepProblem& problem, const Island& island) {
    if (island.joints.size() == 0) return;
    const auto prescribed = [&](int body) {
        return problem.bodies[body].inverseMass == 0 ? problem.bodies[body].velocity : Twist{};
    };
    joints_.reset(problem, island);
    for (int body = island.bodies.begin; body < island.bodies.end; ++body) {
        const int articulation = joints_.articulationOf(body);
        if (articulation < 0 || joints_.bodiesOf(articulation).front() != body) continue;
        for (const Articulation::Joint& joint : joints_.jointsOf(articulation)) {
            // A joint that can break gives way by itself.
            const JointConstraint& constraint = problem.joints[joint.index];
            if (constraint.breakForce > 0 || constraint.breakTorque > 0) continue;
            forEachRigidRow(problem, joint, [&](const BodyRow& row, const auto& /*source*/, bool isLock) {
                test_.addRow(row, row.rate(prescribed(row.a), prescribed(row.b)), isLock);
            });
        }
    }
}

void Pinches::limitForces(const World& world, StepProblem& problem, const Island& island) {
    loads_.assign(island.bodies.size() + 1, {});
    for (int i = island.bodies.begin; i < island.bodies.end; ++i) {
        if (test_.jamOf(i) < 0) continue;
        SolverBody& body = problem.bodies[i];
        Load& load = loads_[test_.jamOf(i)];
        load.mass += 1 / body.inverseMass;
        load.minMass = std::min(load.minMass, 1 / body.inverseMass);
        load.momentum += body.velocity.linear / body.inverseMass;
        load.maxSpeed = std::max(load.maxSpeed, body.velocity.linear.norm());
        body.pinched = true;
    }
    for (const Pusher& pusher : pushers_) {
        const int jam = test_.jamOf(pusher.contact->a);
        if (jam >= 0 && pusher.advance > 0) loads_[jam].advancedOn = true;
    }

    for (const Pusher& pusher : pushers_) {
        ContactConstraint& contact = *pusher.contact;
        const int jam = test_.jamOf(contact.a);
        // A kinematic body at rest is scenery to one that moves.
        if (jam < 0 || (pusher.advance == 0 && loads_[jam].advancedOn)) continue;
        const Load& load = loads_[jam];
        // The push fades as the bodies go from the kinematic body's speed to twice that. What rests on it
        // must stay borne, even on half of the points, and what runs into it is stopped.
        const float share =
            pusher.advance > 0 ? std::clamp(2 - load.maxSpeed / pusher.advance, 0.0F, 1.0F) : 1;
        const float push =
            load.minMass * (tuning::pinchWeights * world.gravity.norm() + pusher.advance / problem.seconds);
        const float weight = load.mass * std::max(-contact.manifold->normal.dot(world.gravity), 0.0F);
        const float stop = std::max(-contact.manifold->normal.dot(load.momentum), 0.0F) / problem.seconds;
        contact.maxPointForce =
            finiteOrZero((share * push + 2 * weight + stop) / static_cast<float>(contact.pointCount));
    }
}

}  // namespace nwphx
