#include "world/forces.hpp"

#include "world/activity.hpp"

namespace nwphx {
namespace {

/// Far beyond what reaches the speed caps, and still a float.
constexpr double greatestLoad = 1e36;

Vec3 shortened(const Vec3d& vector, double most) {
    const double length = vector.norm();
    return finiteOrZero((length > most ? Vec3d(vector * (most / length)) : vector).cast<float>());
}

/// Wakes a body for a push. False where the push does not apply.
bool acceptsPush(World& world, BodyId id) {
    if (world.bodies[id].isStatic()) return false;
    rouse(world, id);
    return world.bodies[id].isMoving();
}

void addLoad(World& world, BodyId id, const Vec3d& force, const Vec3d& torque) {
    if ((force.isZero(0) && torque.isZero(0)) || !acceptsPush(world, id)) return;
    Twist& load = world.bodies[id].load;
    load = {shortened(load.linear.cast<double>() + force, greatestLoad),
            shortened(load.angular.cast<double>() + torque, greatestLoad)};
}

}  // namespace

void addForce(World& world, BodyId id, const Vec3& force) {
    addLoad(world, id, force.cast<double>(), Vec3d::Zero());
}

void addTorque(World& world, BodyId id, const Vec3& torque) {
    addLoad(world, id, Vec3d::Zero(), torque.cast<double>());
}

void addForceAt(World& world, BodyId id, const Vec3& force, const Vec3d& point) {
    addLoad(world, id, force.cast<double>(), (point - world.bodies[id].centre()).cross(force.cast<double>()));
}

// An impulse m p at the lever r changes the point's velocity by p + (m I^-1 (r x p)) x r.
void changeVelocityAt(World& world, BodyId id, const Vec3d& point, const Vec3& change) {
    if (change.isZero(0) || !acceptsPush(world, id)) return;
    Body& body = world.bodies[id];
    const Mat3d axes = body.pose.rotation.toRotationMatrix().cast<double>();
    const Mat3d arm = crossMatrix((point - body.centre()).cast<float>()).cast<double>();
    const Mat3d spin = axes * body.inverseInertiaOverMass.cast<double>() * axes.transpose() * arm;
    const Mat3d response = Mat3d::Identity() - arm * spin;
    const Vec3d push = response.inverse() * change.cast<double>();
    if (!push.allFinite()) return;
    body.velocity = shortened(body.velocity.cast<double>() + push, greatestSpeed);
    body.omega = shortened(body.omega.cast<double>() + spin * push, greatestSpin);
}

void magnetize(World& world, const Magnet& magnet) {
    world.bodies.forEach([&](BodyId id) {
        const Vec3d toward = magnet.point - world.bodies[id].centre();
        const double distance = toward.norm();
        if (distance == 0 || distance > magnet.radius) return;
        double pull = magnet.constant + (magnet.inverse + magnet.inverseSquare / distance) / distance;
        if (magnet.cap > 0) pull = std::clamp<double>(pull, -magnet.cap, magnet.cap);
        addLoad(world, id, toward / distance * std::clamp(pull, -greatestLoad, greatestLoad), Vec3d::Zero());
    });
}

void applyImpulse(World& world, BodyId id, const Vec3d& linear, const Vec3d& angular) {
    if ((linear.isZero(0) && angular.isZero(0)) || !acceptsPush(world, id)) return;
    Body& body = world.bodies[id];
    const Vec3d spin = body.inverseInertia().cast<double>() * angular;
    body.velocity =
        withoutAxes(shortened(body.velocity.cast<double>() + linear * body.inverseMass(), greatestSpeed),
                    body.locks.linear);
    body.omega = shortened(body.omega.cast<double>() + spin, greatestSpin);
}

}  // namespace nwphx
