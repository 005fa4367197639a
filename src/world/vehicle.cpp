#include "world/vehicle.hpp"

#include "shapes/primitives.hpp"
#include "world/activity.hpp"
#include "world/bodies.hpp"
#include "world/clock.hpp"
#include "world/joints.hpp"
#include "world/vehicle_fit.hpp"

namespace nwphx {
namespace {

/// Newton's: a tire's inertia about every axis, over mass times radius squared.
constexpr double tireInertia = 0.4;

/// Far beyond what reaches the cap on spin, and still a float.
constexpr float greatestTireTorque = 1e30F;

/// Brakes that hold less than this share of the chassis' weight keep it from no motion worth waking for.
constexpr float idleBraking = 2e-3F;

JointPose tireJointPose(const World& world, BodyId tire) {
    return jointPose(world, world.joints[tireJointId(world, tire)]);
}

/// A cylinder lies along Y.
Quat turnFromYTo(const Vec3& pin) {
    const Vec3 axle = pin.y() < 0 ? Vec3(-pin) : pin;
    return Quat(1 + axle.y(), axle.z(), 0, -axle.x()).normalized();
}

BodyId createTireBody(World& world, const TireDesign& design, MaterialId material) {
    const ShapePtr shape = makeCylinder(design.radius, design.width, RoundAxis::Y);
    const double inertia = tireInertia * square(double{shape->bounds.max().x()});
    const BodyId id = createBody(world, shape, {design.mass, Vec3d::Zero(), inertia * Mat3d::Identity()});
    world.bodies[id].visibleToRays = false;
    world.bodies[id].tread = Tread{};
    setDamping(world, id, 0, 0);
    setMaterial(world, id, material);
    return id;
}

void placeUnloaded(World& world, BodyId tire, const TireDesign& design, const Quat& steer) {
    const Body& chassis = world.bodies[world.bodies[tire].carrier];
    const Quat rotation = chassis.pose.rotation * steer * turnFromYTo(design.pin);
    placeBody(world, tire, {chassis.pose * design.hub, rotation.normalized()});

    // Not through the setters, which would rouse a frozen vehicle.
    Body& body = world.bodies[tire];
    body.velocity = body.omega = Vec3::Zero();
    if (chassis.isStatic()) return;
    body.velocity = clampedLength(chassis.velocityAt(body.centre()), greatestSpeed);
    body.omega = chassis.omega;
}

/// Whether the brakes together, in the last step, held the chassis back: on a slope, say.
bool restsOnBrakes(const World& world, const Body& chassis) {
    Vec3 force = Vec3::Zero();
    for (const BodyId tire : chassis.carried) {
        const float torque = TireJoint::brakeTorque(world.joints[tireJointId(world, tire)].memory);
        const float radius = world.bodies[tire].shape->bounds.max().x();
        force += tireJointOf(world, tire).heading(tireJointPose(world, tire)) * (torque / radius);
    }
    return force.norm() > idleBraking * chassis.mass * world.gravity.norm();
}

}  // namespace

void addTire(World& world, Vehicle& vehicle, TireDesign design, MaterialId material) {
    const BodyId chassis = vehicle.chassis;
    // A tire must be able to move, and its spring is scaled to its mass.
    if (design.mass == 0) design.mass = std::max(0.01F * world.bodies[chassis].mass, 1e-6F);
    const BodyId tire = createTireBody(world, design, material);
    try {
        carry(world, chassis, tire);
        placeUnloaded(world, tire, design, Quat::Identity());
        const WorldPose frame{world.bodies[tire].pose.position, world.bodies[chassis].pose.rotation};
        const auto inertia =
            static_cast<float>(std::min(design.mass * world.bodies[tire].inertiaOverMass(0, 0), 1e24));
        createJoint(world, std::make_unique<TireJoint>(design, inertia), {tire, frame}, {chassis, frame});
    } catch (...) {
        destroyBody(world, tire);
        throw;
    }
    fitTires(world, chassis);
    vehicle.tires.push_back(tire);
    setVehicleStiffness(world, vehicle, vehicle.stiffness);
}

void destroyTires(World& world, const Vehicle& vehicle) {
    for (const BodyId tire : vehicle.tires) destroyBody(world, tire);
    fitTires(world, vehicle.chassis);
}

void setVehicleStiffness(World& world, Vehicle& vehicle, float stiffness) {
    vehicle.stiffness = stiffness;
    for (const BodyId tire : vehicle.tires) setJointStiffness(world, tireJointId(world, tire), stiffness);
}

void steerTire(World& world, BodyId tire, float angle) {
    TireJoint& joint = tireJointOf(world, tire);
    const Quat steer = rotationBy(joint.design.up * angle);
    if (steer.coeffs() == joint.steer.coeffs()) return;

    const JointEnd chassis = tireJointPose(world, tire).b;
    const Quat turn = (chassis.frame * steer * (chassis.frame * joint.steer).conjugate()).normalized();
    joint.steer = steer;
    Body& body = world.bodies[tire];
    body.omega = chassis.velocity.angular + turn * (body.omega - chassis.velocity.angular);
    placeBody(world, tire, {body.pose.position, (turn * body.pose.rotation).normalized()});
}

void addTireTorque(World& world, BodyId tire, float torque) {
    if (torque == 0) return;
    rouse(world, tire);
    if (!world.bodies[tire].isMoving()) return;
    float& sum = tireJointOf(world, tire).given.torque;
    sum = std::clamp(sum + torque, -greatestTireTorque, greatestTireTorque);
}

// A game lets go of the brake by saying nothing, which could wake no sleeper. So a vehicle that would roll
// without its brakes stays awake.
void brakeTire(World& world, BodyId tire, float strength, float mostTorque) {
    Urge& given = tireJointOf(world, tire).given;
    given.keptSpin = 1 - std::min(std::abs(strength), 1.0F);
    given.brakeTorque = std::max(mostTorque, 0.0F);
    const Body& body = world.bodies[tire];
    if (body.isMoving() && restsOnBrakes(world, world.bodies[body.carrier])) wake(world, tire);
}

// Wakes nothing: neither setting matters to a tire at rest.
void setTread(World& world, BodyId tire, const Tread& tread) {
    world.bodies[tire].tread = {tread.slidingSpeed.cwiseMax(Tread::leastSlidingSpeed),
                                tread.softness.cwiseMax(0.0F).cwiseMin(1.0F)};
}

void resetTire(World& world, BodyId tire) {
    const TireJoint& joint = tireJointOf(world, tire);
    placeUnloaded(world, tire, joint.design, joint.steer);
    world.joints[tireJointId(world, tire)].memory.rows = {};
    jointChanged(world, tireJointId(world, tire));
}

TireState tireState(const World& world, BodyId tire) {
    const TireJoint& joint = tireJointOf(world, tire);
    const JointPose pose = tireJointPose(world, tire);
    const Vec3& velocity = pose.a.velocity.linear;
    const WorldPose drawn = drawnPose(world, tire);
    return {.pose = {drawn.position, drawn.rotation * world.joints[tireJointId(world, tire)].frameA.rotation},
            .spin = joint.spin(pose),
            .load = TireJoint::load(world.joints[tireJointId(world, tire)].memory),
            .lengthwiseSpeed = velocity.dot(joint.heading(pose)),
            .sidewaysSpeed = -velocity.dot(joint.axle(pose))};
}

}  // namespace nwphx
