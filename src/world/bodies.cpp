#include "world/bodies.hpp"

#include "world/activity.hpp"
#include "world/enabling.hpp"
#include "world/joints.hpp"
#include "world/kinematic.hpp"
#include "world/pairs.hpp"
#include "world/surfaces.hpp"

namespace nwphx {
namespace {

bool isCurved(const Convex& convex) {
    return !std::holds_alternative<Hull>(convex);
}

Extent extentOf(const Shape& shape, const Vec3& massCentre) {
    if (!shape.isSolid()) return {.reach = shape.is<NullShape>() ? 0 : shape.outerRadius};

    const Vec3 corner = (shape.bounds.max() - massCentre).cwiseMax(massCentre - shape.bounds.min());
    Extent extent;
    extent.size = std::max(shape.innerRadius, 0.01F * shape.bounds.sizes().maxCoeff());
    extent.reach = extent.bulge = std::min(shape.outerRadius + massCentre.norm(), corner.norm());
    if (const auto* convex = std::get_if<Convex>(&shape.geometry)) {
        const float core = shape.innerRadius - (centroidOf(*convex) - massCentre).norm();
        const bool ball = std::holds_alternative<Sphere>(*convex) && massCentre.isZero(0);
        extent.bulge = ball ? 0 : extent.reach - std::max(core, 0.0F);
        extent.roundAboutY = isCurved(*convex) && !std::holds_alternative<Ellipsoid>(*convex) &&
                             massCentre.x() == 0 && massCentre.z() == 0;
        const bool balanced = ball || (std::holds_alternative<Capsule>(*convex) && massCentre.isZero(0));
        extent.rocks = !balanced && isCurved(*convex);
    } else {
        extent.rocks = std::ranges::any_of(std::get<Compound>(shape.geometry).parts(),
                                           [](const Part& part) { return isCurved(*part.convex); });
    }
    return extent;
}

/// An axis whose moment is 0 gets 0: no torque turns it.
Mat3 invertInertia(const Mat3d& inertia) {
    constexpr double leastMoment = 1e-18;
    const Vec3d free = (inertia.diagonal().array() > 0).cast<double>();
    const double scale = std::max(inertia.diagonal().maxCoeff(), leastMoment);
    Mat3d regular = inertia / scale;
    for (int i = 0; i < 3; ++i) regular(i, i) = free[i] > 0 ? std::max(regular(i, i), 1e-9) : 1;
    const Mat3d inverse = free.asDiagonal() * regular.inverse() * free.asDiagonal() / scale;
    return inverse.cwiseMin(1 / leastMoment).cwiseMax(-1 / leastMoment).cast<float>();
}

void setInertiaOverMass(Body& body, const Mat3d& inertiaOverMass) {
    body.inertiaOverMass = inertiaOverMass;
    body.inverseInertiaOverMass = invertInertia(inertiaOverMass);
}

/// The next step starts from the forces of the last, which suit only the mass that the body had then.
void forgetForces(World& world, BodyId id) {
    for (const ContactId contact : world.bodies[id].contacts) {
        for (ContactPatch& patch : world.contacts[contact].patches) {
            patch.frictionForce.setZero();

            for (ContactPoint& point : patch.points) point.force = point.compression = 0;
        }
    }
    for (const JointId joint : world.bodies[id].joints) {
        for (RowMemory& row : world.joints[joint].memory.rows) row.force = 0;
    }
}

/// Sets a member, and wakes the body if that changed it.
template <class Value>
bool change(World& world, BodyId id, Value Body::*member, const Value& value) {
    if (world.bodies[id].*member == value) return false;
    world.bodies[id].*member = value;
    wake(world, id);
    return true;
}

/// Gives the bodies that one carries the change in its motion since `before`.
void passOnMotion(World& world, BodyId id, const Twist& before) {
    const Body& carrier = world.bodies[id];
    const Twist gain = Twist{carrier.velocity, carrier.omega} - before;
    for (const BodyId each : carrier.carried) {
        Body& part = world.bodies[each];
        const Vec3 lever = (part.centre() - carrier.centre()).cast<float>();
        part.velocity = clampedLength(part.velocity + gain.at(lever), greatestSpeed);
        part.omega = clampedLength(part.omega + gain.angular, greatestSpin);
    }
}

void setMotion(World& world, BodyId id, Vec3 Body::*member, const Vec3& value) {
    const Body& body = world.bodies[id];
    if (body.kinematic) startCoasting(world, id);
    const Twist before{body.velocity, body.omega};
    const bool changed = change(world, id, member, value);
    if (!body.isStatic()) {
        passOnMotion(world, id, before);
        if (!value.isZero(0)) rouse(world, id);
    } else if (changed) {
        wakeNeighbours(world, id);
    }
}

void destroyAlone(World& world, BodyId id) {
    Body& body = world.bodies[id];
    if (body.carrier != BodyId::None) std::erase(world.bodies[body.carrier].carried, id);
    body.carrier = BodyId::None;
    wake(world, id);
    wakeNeighbours(world, id);
    while (!body.joints.empty()) destroyJoint(world, body.joints.back());
    body.destroyed = true;
    body.redrawn = false;
    world.kinematics.erase(id);
    world.characters.erase(id);
    for (const BodyId other : body.ignored) std::erase(world.bodies[other].ignored, id);
    setActivity(world, id, Activity::Outside);
    removeProxy(world, body.proxy);
    world.workspace.reported = BodyId::None;
    if (body.contacts.empty()) {
        unmarkPlaced(world, id);
        world.bodies.remove(id);
    } else {
        markPlaced(world, id);
    }
}

void placeAlone(World& world, BodyId id, const WorldPose& pose) {
    Body& body = world.bodies[id];
    if (pose.position != body.pose.position) body.trail.shift.setZero();
    if (pose.rotation.coeffs() != body.pose.rotation.coeffs()) body.trail.turn.setIdentity();
    body.pose = pose;
    body.flight = {};
    measurePose(body);
    coverPose(world, body);
    markPlaced(world, id);
    for (const JointId joint : body.joints) world.joints[joint].memory.disturbed = true;
    wake(world, id);
    wakeNeighbours(world, id);
    checkWorldBox(world, id);
}

void placeFamily(World& world, BodyId id, const WorldPose& pose) {
    Body& body = world.bodies[id];
    if (pose == body.pose) return;
    const Quat turn = pose.rotation * body.pose.rotation.conjugate();
    for (const BodyId part : body.carried) {
        Body& carried = world.bodies[part];
        carried.omega = body.omega + turn * (carried.omega - body.omega);
        const WorldPose& was = carried.pose;
        const Vec3 offset = (was.position - body.pose.position).cast<float>();
        placeAlone(world, part,
                   {pose.position + (turn * offset).cast<double>(), (turn * was.rotation).normalized()});
    }
    placeAlone(world, id, pose);
}

}  // namespace

BodyId createBody(World& world, ShapePtr shape, const MassProperties& mass) {
    Body body;
    body.mass = static_cast<float>(std::min(mass.mass, double{std::numeric_limits<float>::max()}));
    body.massCentre = mass.centre.cast<float>();
    body.worldCentre = body.massCentre.cast<double>();
    body.volume = massPropertiesOf(*shape).mass;
    body.extent = extentOf(*shape, body.massCentre);
    body.shape = std::move(shape);
    setInertiaOverMass(body, mass.inertiaOverMass);

    reserveLists(world);
    const BodyId id = world.bodies.add(std::move(body));
    try {
        addProxy(world, id, world.bodies[id].isStatic());
    } catch (...) {
        world.bodies.remove(id);
        throw;
    }
    setActivity(world, id, Activity::Awake);
    markPlaced(world, id);
    checkWorldBox(world, id);
    return id;
}

void carry(World& world, BodyId carrier, BodyId id) {
    world.bodies[carrier].carried.push_back(id);
    world.bodies[id].carrier = carrier;
    world.bodies[id].tag = world.bodies[carrier].tag;
    world.bodies[id].sharesTag = world.bodies[carrier].sharesTag = true;
    if (!world.bodies[carrier].enabled) setEnabled(world, id, false);
    reviewSurfaces(world, id);
    if (world.bodies[carrier].activity == Activity::Frozen) setActivity(world, id, Activity::Frozen);
}

void destroyBody(World& world, BodyId id) {
    while (!world.bodies[id].carried.empty()) destroyAlone(world, world.bodies[id].carried.back());
    destroyAlone(world, id);
}

void placeBody(World& world, BodyId id, const WorldPose& pose) {
    if (!world.bodies[id].kinematic) return placeFamily(world, id, pose);
    if (!aimKinematic(world, id, pose)) teleportBody(world, id, pose);
}

void teleportBody(World& world, BodyId id, const WorldPose& pose) {
    Body& body = world.bodies[id];
    if (body.kinematic) world.kinematics.at(id).goal = pose;
    body.steppedPose.reset();
    placeFamily(world, id, pose);
}

void setVelocity(World& world, BodyId id, const Vec3& velocity) {
    setMotion(world, id, &Body::velocity, clampedLength(velocity, greatestSpeed));
}

void setOmega(World& world, BodyId id, const Vec3& omega) {
    setMotion(world, id, &Body::omega, clampedLength(omega, greatestSpin));
}

void setMaterial(World& world, BodyId id, MaterialId material) {
    if (change(world, id, &Body::material, material)) reviewSurfaces(world, id);
}

void setFeelsGravity(World& world, BodyId id, bool feelsGravity) {
    change(world, id, &Body::feelsGravity, feelsGravity);
}

void setWater(World& world, BodyId id, const std::optional<Water>& water) {
    change(world, id, &Body::water, water);
}

void setDamping(World& world, BodyId id, float linear, float angular) {
    change(world, id, &Body::linearDamping, std::clamp(linear, 0.0F, 1.0F));
    change(world, id, &Body::angularDamping, std::clamp(angular, 0.0F, 1.0F));
}

void setMass(World& world, BodyId id, float mass) {
    Body& body = world.bodies[id];
    const bool wasStatic = body.isStatic();
    if (!body.shape->isSolid() && !body.shape->is<NullShape>()) return;
    if (body.kinematic) {
        body.dormantMass = mass;
        return;
    }
    const bool muchLighter = mass < 0.5F * body.mass;
    if (!change(world, id, &Body::mass, mass)) return;
    if (muchLighter) forgetForces(world, id);
    if (wasStatic == body.isStatic()) return;

    if (body.isStatic()) body.velocity = body.omega = Vec3::Zero();
    body.steppedPose.reset();
    setActivity(world, id, body.activity);
    markPlaced(world, id);
    wakeNeighbours(world, id);
    checkWorldBox(world, id);
}

void setMassAndMoments(World& world, BodyId id, float mass, const Vec3& moments) {
    setMass(world, id, mass);
    Body& body = world.bodies[id];
    if (body.givenMass() == 0) return;
    const Mat3d inertiaOverMass = (moments.cast<double>() / mass).asDiagonal();
    if (inertiaOverMass == body.inertiaOverMass) return;
    setInertiaOverMass(body, inertiaOverMass);
    wake(world, id);
}

void setMassCentre(World& world, BodyId id, const Vec3& centre) {
    if (!change(world, id, &Body::massCentre, centre)) return;
    Body& body = world.bodies[id];
    body.extent = extentOf(*body.shape, centre);
    measurePose(body);
    markPlaced(world, id);
}

void setShape(World& world, BodyId id, ShapePtr shape) {
    const MassProperties properties = massPropertiesOf(*shape);
    Body& body = world.bodies[id];
    body.shape = std::move(shape);
    body.volume = properties.mass;
    body.massCentre = properties.centre.cast<float>();
    body.extent = extentOf(*body.shape, body.massCentre);
    placeAlone(world, id, body.pose);
}

}  // namespace nwphx
