// Each function turns arguments of an export into a value that the core can trust, or throws a Refusal.
#pragma once

#include <string>
#include <vector>

#include "api/limits.hpp"
#include "api/refusal.hpp"
#include "base/math.hpp"

namespace nwphx {

using FloatArgument = Argument<float>;
using IntArgument = Argument<int>;
using BankArgument = Argument<const float*>;

/// False for NaN, infinity and sizes above the limit.
inline bool isUsable(float number) {
    return std::abs(number) <= limits::number;
}

[[noreturn]] void refuseNumber(std::string_view subject, float number);

inline float numberFrom(FloatArgument number) {
    if (!isUsable(number.value)) refuseNumber(number.name, number.value);
    return number.value;
}

inline Vec3 vectorFrom(FloatArgument x, FloatArgument y, FloatArgument z) {
    return {numberFrom(x), numberFrom(y), numberFrom(z)};
}

inline Vec3d pointFrom(FloatArgument x, FloatArgument y, FloatArgument z) {
    return vectorFrom(x, y, z).cast<double>();
}

/// A unit vector, from one of any length but 0.
Vec3 directionFrom(FloatArgument x, FloatArgument y, FloatArgument z);

/// A mass, a density or a moment of inertia.
float nonNegativeFrom(FloatArgument number);
float positiveFrom(FloatArgument number);

int intFrom(IntArgument number, int least, int most);

/// Refuses to go on where `total` things would be more than `limit`.
void checkLimit(std::size_t total, int limit, const char* things);

/// The first `count` numbers of a bank.
std::vector<float> numbersFrom(BankArgument bank, std::size_t count);

/// The x, y, z triples of a hull.
std::vector<Vec3> pointsFrom(BankArgument bank, IntArgument count);

void checkWritable(Argument<float*> bank, std::size_t count);

std::string textFrom(Argument<const char*> text);

}  // namespace nwphx
