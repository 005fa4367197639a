#include "world/buoyancy.hpp"

#include "shapes/submerged.hpp"

namespace nwphx {
namespace {

/// A body whose full lift is more than this many times its weight meets drag as it rises, as a cork does.
/// Without any, an air-filled box would leave the water at hundreds of units a second.
constexpr double corkRatio = 30;

/// Keeps a force, and what the solver makes of it, within the range of a float.
float boundedForce(double force) {
    return static_cast<float>(std::min(force, 1e24));
}

/// About exp(-x), and between 0 and 1 for any x that is not negative.
float decay(float x) {
    return 1 / (1 + x * (1 + x * (0.5F + x / 6)));
}

/// How high the water stands over the body's centre of mass.
float depthOf(const Body& body) {
    return static_cast<float>(body.water->normal.cast<double>().dot(body.water->point - body.centre()));
}

/// With its centroid from the centre of mass, in world axes.
Submerged wetPart(const Body& body, const Quat& rotation, float depth) {
    const Vec3 up = rotation.conjugate() * body.water->normal;
    const Submerged wet = submergedPart(*body.shape, up, depth + up.dot(body.massCentre));
    return {wet.volume, rotation * (wet.centroid - body.massCentre)};
}

/// No waterline of the body encloses more.
double greatestSection(const Body& body) {
    return std::min<double>(pi * square<double>(body.extent.reach), body.volume / body.shape->innerRadius);
}

/// The area within the waterline, a little further down than the body is; never nothing while it is wet.
double sectionOf(const Body& body, const Quat& rotation, float depth, double wetVolume) {
    if (!(wetVolume > 0)) return 0;
    const double dip = 0.5 * wetVolume / greatestSection(body) + 1e-4 * body.extent.reach;
    const double gained = wetPart(body, rotation, depth + static_cast<float>(dip)).volume - wetVolume;
    // An implicit spring damps, which would add to Newton's drag under water.
    const double floorShare = body.water->linearDrag > 0 ? 0.01 : 0.5;
    return std::max(gained / dip, floorShare * wetVolume / body.extent.reach);
}

/// A force that is held for a step is stable while (frequency * step)^2 stays below 4, and exact only well
/// below.
bool isStiff(const Body& body, float gravity, float seconds) {
    const double weight = double{body.water->density} * gravity;
    const double leverage =
        std::max(square<double>(body.extent.reach) * body.inverseInertiaOverMass.trace() / 9, 1.0);
    return weight * greatestSection(body) * leverage * square(seconds) > 0.5 * body.mass ||
           body.water->density * body.volume > corkRatio * body.mass;
}

/// The same for a drag c, which overshoots once c * step passes the mass or the least moment.
bool hasStiffDrag(const Body& body, float seconds) {
    return std::max(body.water->linearDrag, body.water->angularDrag * body.inverseInertiaOverMass.trace()) *
               seconds >
           0.5F * body.mass;
}

}  // namespace

void applyWater(Body& body, const Vec3& gravity, float seconds) {
    const Water& water = *body.water;
    Flight& flight = body.flight;
    const float depth = depthOf(body);
    const float travel = (flight.velocity.linear.norm() + gravity.norm() * seconds) * seconds;
    if (!(body.volume > 0) || depth < -body.extent.reach - travel) return;

    const Submerged wet = wetPart(body, body.pose.rotation, depth);
    const auto share = static_cast<float>(wet.volume / body.volume);
    flight.velocity.linear *= decay(water.linearDamping * share * seconds);
    flight.velocity.angular *= decay(water.angularDamping * share * seconds);

    flight.buoyed =
        (gravity.norm() > 0 && isStiff(body, gravity.norm(), seconds)) || hasStiffDrag(body, seconds);
    if (flight.buoyed) return;
    if (water.linearDrag > 0 && wet.volume > 0) {
        flight.velocity -= Twist{flight.velocity.linear * (water.linearDrag * body.inverseMass()),
                                 body.inverseInertia() * flight.velocity.angular * water.angularDrag} *
                           seconds;
    }
    const Vec3 lift = gravity * -boundedForce(water.density * wet.volume);
    flight.acceleration += {lift * body.inverseMass(), body.inverseInertia() * wet.centroid.cross(lift)};
}

Buoyancy::Buoyancy(BodyId id, const Body& buoyed, const Vec3& gravity)
    : body(id),
      body_(&buoyed),
      up_(gravity.norm() > 0 ? Vec3(-gravity.normalized()) : buoyed.water->normal),
      weight_(boundedForce(double{buoyed.water->density} * gravity.norm())) {
    const double excessLift = weight_ * buoyed.volume - corkRatio * buoyed.mass * gravity.norm();
    const double risingSpeed = std::sqrt(2.0 * gravity.norm() * buoyed.extent.reach);
    drag_ = buoyed.water->linearDrag > 0 ? 0 : boundedForce(std::max(excessLift, 0.0) / risingSpeed);

    const double lift = weight_ * wetPart(buoyed, buoyed.pose.rotation, depthOf(buoyed)).volume;
    memory.rows[0] = {.kind = RowKind::Spring, .axis = {}, .force = boundedForce(lift)};
    memory.rowCount = 3;
}

// The pose is the body's shift and turn so far. A spring's stretch is chosen so that its force is the lift;
// its stiffness only tells the solver how fast that can change.
void Buoyancy::describe(const JointPose& pose, JointRows& rows) {
    const float depth = depthOf(*body_) - body_->water->normal.dot(pose.gap);
    const Quat rotation = pose.a.frame * body_->pose.rotation;
    const Submerged wet = wetPart(*body_, rotation, depth);
    const auto share = static_cast<float>(wet.volume / body_->volume);
    const float stiffness = boundedForce(weight_ * sectionOf(*body_, rotation, depth, wet.volume));
    const float stretch = stiffness > 0 ? -boundedForce(weight_ * wet.volume) / stiffness : 0;
    rows.spring({up_, wet.centroid.cross(up_), Vec3::Zero()}, stretch, stiffness, drag_ * share);

    // A waterline's second moment is at most a quarter of its area times the square of its reach.
    const float spread = 0.25F * body_->extent.bulge * body_->extent.reach;
    const Vec3 across = perpendicular(up_);
    const Water& water = *body_->water;
    const float wetness = wet.volume > 0 ? 1 : 0;
    for (const Vec3& axis : {across, up_.cross(across)}) {
        rows.spring(aboutAxis(axis), 0, stiffness * spread,
                    drag_ * share * spread + wetness * water.angularDrag);
    }
    if (water.linearDrag == 0) return;
    rows.spring(aboutAxis(up_), 0, 0, wetness * water.angularDrag);
    for (int i = 0; i < 3; ++i) rows.spring({.linear = Vec3::Unit(i)}, 0, 0, wetness * water.linearDrag);
}

}  // namespace nwphx
