#include "api/call.hpp"

#include "api/angles.hpp"

namespace nwphx {

void Call::start() noexcept {
    run([] { library.start(); });
}

const char* Call::faultOf(float number) {
    if (std::isnan(number)) return " is not a number (NaN)";
    return std::isinf(number) ? " is infinite" : " is too large: the limit is 1e18";
}

Vec3 Call::direction(FloatArgument x, FloatArgument y, FloatArgument z) {
    const Vec3d given = point(x, y, z);  // in double, the square of a tiny length is not 0
    if (given.squaredNorm() > 0) return given.normalized().cast<float>();
    refuse(x.name, ", ", y.name, " and ", z.name, " are all zero, which is no direction");
    return Vec3::UnitY();
}

Quat Call::rotation(FloatArgument pitch, FloatArgument yaw, FloatArgument roll) {
    const Vec3 angles = vector(pitch, yaw, roll);
    return rotationFromAngles(angles.x(), angles.y(), angles.z());
}

float Call::nonNegative(FloatArgument argument) {
    const float value = number(argument);
    if (value < 0) refuse(argument.name, " is negative");
    return value > 0 ? value : 0;  // -0 and denormals become a plain 0
}

float Call::positive(FloatArgument argument) {
    const float value = nonNegative(argument);
    if (value == 0) refuse(argument.name, " is zero");
    return value;
}

int Call::integer(IntArgument argument, int min, int max) {
    if (argument.value >= min && argument.value <= max) return argument.value;
    refuse(argument, " is outside the limits, ", min, " to ", max);
    return min;
}

void Call::limit(std::size_t total, int limit, const char* things) {
    if (total > static_cast<std::size_t>(limit)) refuse("too many ", things, ": the limit is ", limit);
}

void Call::checkFloats(BankArgument bank, std::size_t count, Access access) {
    const std::size_t bytes = count * sizeof(float);
    checkAccess({bank.value, bank.name}, bytes, access, count, " floats (", bytes, " bytes)");
}

Bank Call::numbers(BankArgument bank, std::size_t count) {
    checkFloats(bank, count, Access::Read);
    const Bank numbers{bank.value, count};
    for (std::size_t i = 0; i < count && accepted(); ++i) {
        if (!isUsable(numbers[i])) refuse("float ", i, " of ", bank.name, faultOf(numbers[i]));
    }
    return accepted() ? numbers : Bank();
}

Bank Call::points(BankArgument bank, IntArgument count) {
    return numbers(bank, 3 * static_cast<std::size_t>(integer(count, 1, limits::hullPoints)));
}

void Call::writable(Argument<float*> bank, std::size_t count) {
    checkFloats({bank.value, bank.name}, count, Access::Write);
}

std::string_view Call::text(Argument<const char*> argument) {
    const std::size_t readable = accessibleBytes(argument.value, limits::textLength + 1, Access::Read);
    if (readable > 0 && std::memchr(argument.value, 0, readable) != nullptr) return argument.value;
    if (readable > limits::textLength)
        refuse("too many letters in ", argument.name, ": the limit is ", limits::textLength);
    refuse(argument.name, " cannot be read as a string");
    return {};
}

void Call::refuseHandle(IntArgument handle, HandleKind wanted) {
    const auto nounFor = [](HandleKind kind) {
        return std::array{"nothing", "a body", "a joint", "a ragdoll",
                          "a water"}[static_cast<std::size_t>(kind)];
    };
    for (const HandleKind other :
         {HandleKind::Body, HandleKind::Joint, HandleKind::Ragdoll, HandleKind::Water}) {
        if (scene().handles.has(handle.value, other))
            return refuse(handle, " is ", nounFor(other), ", not ", nounFor(wanted));
    }
    refuse(handle, " is not the handle of ", nounFor(wanted),
           library.handleCounter.hasGiven(handle.value) ? ": it or its world has been destroyed" : "");
}

BodyId Call::solid(IntArgument handle) {
    const BodyId id = body(handle);
    if (accepted() && !world().bodies[id].shape->isSolid())
        refuse(handle, " is neither convex nor a compound");
    return id;
}

MaterialId Call::material(IntArgument material) {
    if (accepted() && world().materials.contains(material.value))
        return static_cast<MaterialId>(material.value);
    refuse(material, " is not a material of this world");
    return 0;
}

QueryFilter Call::filter(int mask, IntArgument skipBody) {
    return {static_cast<std::uint32_t>(mask), skipBody.value == 0 ? BodyId::None : bodyOrFloor(skipBody)};
}

}  // namespace nwphx
