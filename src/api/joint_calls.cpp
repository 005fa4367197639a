#include "api/joint_calls.hpp"

#include "joints/universal.hpp"

namespace nwphx {
namespace {

double radiansInJointAngle() {
    return library.options.jointAngles == AngleUnit::Degrees ? std::numbers::pi / 180 : 1;
}

Interval unlimitedIfCrossed(const Interval& range) {
    return range.min > range.max ? unlimited : range;
}

}  // namespace

BodyPair pairFrom(Call& call, IntArgument body1, IntArgument body2) {
    const auto bodyOrWorld = [&](IntArgument body) {
        return body.value == 0 ? BodyId::None : call.body(body);
    };
    const BodyPair bodies{bodyOrWorld(body1), bodyOrWorld(body2)};
    if (bodies.a == bodies.b) {
        call.refuse(body1.name, " and ", body2.name,
                    bodies.a == BodyId::None ? " are both 0, the world" : " are the same body");
    }
    return bodies;
}

BodyPair lighterFirst(const World& world, const BodyPair& bodies) {
    const auto massOf = [&](BodyId id) {
        return id == BodyId::None || !world.bodies[id].isDynamic() ? infinity : world.bodies[id].mass.value;
    };
    return massOf(bodies.b) < massOf(bodies.a) ? BodyPair{bodies.b, bodies.a} : bodies;
}

Vec3 normalOfAxes(Call& call, const Vec3& first, const Vec3& second) {
    const Vec3 normal = first.cross(second);
    if (normal.norm() < tuning::universalParallelSine) call.refuse("axis 1 and axis 2 are parallel");
    return normal.normalized();
}

float jointAngleFrom(Call& call, FloatArgument angle) {
    return static_cast<float>(call.number(angle) * radiansInJointAngle());
}

float toJointAngle(float radians) {
    return static_cast<float>(radians / radiansInJointAngle());
}

Interval travelLimitsFrom(Call& call, FloatArgument min, FloatArgument max) {
    return unlimitedIfCrossed({call.number(min), call.number(max)});
}

Interval angleLimitsFrom(Call& call, FloatArgument min, FloatArgument max) {
    return unlimitedIfCrossed({jointAngleFrom(call, min), jointAngleFrom(call, max)});
}

void refuseKind(Call& call, IntArgument handle, const char* wanted) {
    const JointId id = anyJointFrom(call, handle);
    call.refuse(handle, " is ",
                id == JointId::None ? Vehicle::kindName : kindNameOf(call.world().joints[id].joint), ", not ",
                wanted);
}

}  // namespace nwphx
