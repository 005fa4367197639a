#include "world/bodies/forces.hpp"

#include "world/bodies/activity.hpp"

namespace nwphx {
namespace {

/// Far beyond what reaches the speed caps, and still a float.
constexpr double maxForce = 1e36;

Vec3 shortened(const Vec3d& vector, double max) {
    const double length = vector.norm();
    return finiteOrZero((length > max ? Vec3d(vector * (max / length)) : vector).cast<float>());
}

/// Wakes a body for a force or an impulse. False where that does not apply.
bool wakesForForce(World& world, BodyId id) {
    if (!world.bodies[id].isDynamic()) return false;
    forceAwake(world, id);
    return world.bodies[id].isSimulated();
}

void accumulate(World& world, BodyId id, const Vec3d& force, const Vec3d& torque) {
    if ((force.isZero(0) && torque.isZero(0)) || !wakesForForce(world, id)) return;
    Twist& sum = world.bodies[id].forces.accumulated;
    sum = {shortened(sum.linear.cast<double>() + force, maxForce),
           shortened(sum.angular.cast<double>() + torque, maxForce)};
}

}  // namespace

void addForce(World& world, BodyId id, const Vec3& force) {
    accumulate(world, id, force.cast<double>(), Vec3d::Zero());
}

void addTorque(World& world, BodyId id, const Vec3& torque) {
    accumulate(world, id, Vec3d::Zero(), torque.cast<double>());
}

void addForceAt(World& world, BodyId id, const Vec3& force, const Vec3d& point) {
    accumulate(world, id, force.cast<double>(),
               (point - world.bodies[id].centre()).cross(force.cast<double>()));
}

// An impulse m p at the anchor r changes the point's velocity by p + (m I^-1 (r x p)) x r.
void changeVelocityAt(World& world, BodyId id, const Vec3d& point, const Vec3& change) {
    if (change.isZero(0) || !wakesForForce(world, id)) return;
    Body& body = world.bodies[id];
    const Mat3d axes = body.state.pose.rotation.toRotationMatrix().cast<double>();
    const Mat3d arm = crossMatrix((point - body.centre()).cast<float>()).cast<double>();
    const Mat3d spin = axes * body.mass.inverseInertiaOverMass.cast<double>() * axes.transpose() * arm;
    const Mat3d response = Mat3d::Identity() - arm * spin;
    const Vec3d impulse = response.inverse() * change.cast<double>();
    if (!impulse.allFinite()) return;
    body.state.velocity = shortened(body.state.velocity.cast<double>() + impulse, tuning::maxSpeed);
    body.state.omega = shortened(body.state.omega.cast<double>() + spin * impulse, tuning::maxSpin);
}

void magnetize(World& world, const Magnet& magnet) {
    world.bodies.forEach([&](BodyId id) {
        const Vec3d toward = magnet.point - world.bodies[id].centre();
        const double distance = toward.norm();
        if (distance == 0 || distance > magnet.radius) return;
        double pull = magnet.constant + (magnet.inverse + magnet.inverseSquare / distance) / distance;
        if (magnet.cap > 0) pull = std::clamp<double>(pull, -magnet.cap, magnet.cap);
        accumulate(world, id, toward / distance * std::clamp(pull, -maxForce, maxForce), Vec3d::Zero());
    });
}

void applyImpulse(World& world, BodyId id, const Vec3d& linear, const Vec3d& angular) {
    if ((linear.isZero(0) && angular.isZero(0)) || !wakesForForce(world, id)) return;
    Body& body = world.bodies[id];
    const Vec3d spin = body.inverseInertia().cast<double>() * angular;
    body.state.velocity = withoutAxes(
        shortened(body.state.velocity.cast<double>() + linear * body.inverseMass(), tuning::maxSpeed),
        body.settings.locks.linear);
    body.state.omega = shortened(body.state.omega.cast<double>() + spin, tuning::maxSpin);
}

}  // namespace nwphx
