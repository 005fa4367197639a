#include "api/arguments.hpp"

#include <cstring>

#include "base/platform.hpp"

namespace nwphx {
namespace {

void checkBank(BankArgument bank, std::size_t count, Access access) {
    const std::size_t bytes = count * sizeof(float);
    if (accessibleBytes(bank.value, bytes, access) == bytes) return;
    refuse(bank.name, std::string("cannot be ") + (access == Access::Read ? "read" : "written") + " for " +
                          std::to_string(count) + " floats (" + std::to_string(bytes) + " bytes)");
}

}  // namespace

void refuseNumber(std::string_view subject, float number) {
    if (std::isnan(number)) refuse(subject, "is not a number (NaN)");
    refuse(subject, std::isinf(number) ? "is infinite" : "is too large: the limit is 1e18");
}

Vec3 directionFrom(FloatArgument x, FloatArgument y, FloatArgument z) {
    const Vec3d direction = pointFrom(x, y, z);  // in double, the square of a tiny length is not 0
    if (direction.squaredNorm() == 0) {
        refuse(std::string(x.name) + ", " + y.name + " and " + z.name, "are all zero, which is no direction");
    }
    return direction.normalized().cast<float>();
}

float nonNegativeFrom(FloatArgument number) {
    if (numberFrom(number) < 0) refuse(number.name, "is negative");
    return number.value > 0 ? number.value : 0;  // -0 and denormals become a plain 0
}

float positiveFrom(FloatArgument number) {
    if (nonNegativeFrom(number) == 0) refuse(number.name, "is zero");
    return number.value;
}

int intFrom(IntArgument number, int least, int most) {
    if (number.value < least || number.value > most) {
        refuse(number, "is outside the limits, " + std::to_string(least) + " to " + std::to_string(most));
    }
    return number.value;
}

void checkLimit(std::size_t total, int limit, const char* things) {
    if (total <= static_cast<std::size_t>(limit)) return;
    refuse(std::string("too many ") + things + ":", "the limit is " + std::to_string(limit));
}

std::vector<float> numbersFrom(BankArgument bank, std::size_t count) {
    checkBank(bank, count, Access::Read);
    std::vector<float> numbers(count);
    std::memcpy(numbers.data(), static_cast<const void*>(bank.value),
                count * sizeof(float));  // may be unaligned
    for (std::size_t i = 0; i < count; ++i) {
        if (!isUsable(numbers[i]))
            refuseNumber("float " + std::to_string(i) + " of " + bank.name, numbers[i]);
    }
    return numbers;
}

std::vector<Vec3> pointsFrom(BankArgument bank, IntArgument count) {
    const auto size = static_cast<std::size_t>(intFrom(count, 1, limits::hullPoints));
    const std::vector<float> numbers = numbersFrom(bank, 3 * size);
    std::vector<Vec3> points(size);
    for (std::size_t i = 0; i < size; ++i) points[i] = Vec3::Map(&numbers[3 * i]);
    return points;
}

void checkWritable(Argument<float*> bank, std::size_t count) {
    checkBank({bank.value, bank.name}, count, Access::Write);
}

std::string textFrom(Argument<const char*> text) {
    constexpr std::size_t mostBytes = limits::textLength + 1;
    const std::size_t readable = accessibleBytes(text.value, mostBytes, Access::Read);
    if (readable > 0 && std::memchr(text.value, 0, readable) != nullptr) return text.value;
    checkLimit(readable, limits::textLength, (std::string("letters in ") + text.name).c_str());
    refuse(text.name, "cannot be read as a string");
}

}  // namespace nwphx
