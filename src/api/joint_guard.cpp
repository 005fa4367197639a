#include "api/joint_guard.hpp"

#include "joints/universal.hpp"

namespace nwphx {

BodyPair pairFrom(Scene& scene, IntArgument body1, IntArgument body2) {
    const BodyPair bodies{bodyOrWorldFrom(scene, body1), bodyOrWorldFrom(scene, body2)};
    if (bodies.a == bodies.b) {
        refuse(std::string(body1.name) + " and " + body2.name,
               bodies.a == BodyId::None ? "are both 0, the world" : "are the same body");
    }
    return bodies;
}

BodyPair lighterFirst(const World& world, const BodyPair& bodies) {
    const auto massOf = [&](BodyId id) {
        return id == BodyId::None || world.bodies[id].isStatic() ? infinity : world.bodies[id].mass;
    };
    return massOf(bodies.b) < massOf(bodies.a) ? BodyPair{bodies.b, bodies.a} : bodies;
}

int addJointAt(Scene& scene, std::unique_ptr<Joint> joint, const BodyPair& bodies, const WorldPose& frame) {
    return addJoint(scene, std::move(joint), {bodies.a, frame}, {bodies.b, frame});
}

Vec3 normalOfAxes(const Vec3& first, const Vec3& second) {
    const Vec3 normal = first.cross(second);
    if (normal.norm() < UniversalCross::leastSine) refuse("axis 1 and axis 2", "are parallel");
    return normal.normalized();
}

Interval travelLimitsFrom(FloatArgument least, FloatArgument most) {
    const Interval range{numberFrom(least), numberFrom(most)};
    return range.least > range.most ? unlimited : range;
}

Interval angleLimitsFrom(FloatArgument least, FloatArgument most) {
    const Interval range{jointAngleFrom(least), jointAngleFrom(most)};
    return range.least > range.most ? unlimited : range;
}

}  // namespace nwphx
