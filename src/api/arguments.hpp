// The arguments of an export, before and after they are checked.
#pragma once

#include <cstring>
#include <type_traits>
#include <vector>

#include "base/math.hpp"

namespace nwphx {

/// An unchecked argument, with the name that users know it by.
template <class Value>
struct Argument {
    Value value;
    const char* name;
};

/// Takes the name from the parameter itself, so that a message cannot name the wrong one.
#define ARG(parameter) (::nwphx::Argument<std::decay_t<decltype(parameter)>>{parameter, #parameter})

using FloatArgument = Argument<float>;
using IntArgument = Argument<int>;
using BankArgument = Argument<const float*>;

/// Readable floats in the host's memory, which may be unaligned.
struct Bank {
    const void* data = nullptr;
    std::size_t count = 0;

    [[nodiscard]] float operator[](std::size_t index) const {
        assert(index < count);
        float number = 0;
        std::memcpy(&number, static_cast<const std::byte*>(data) + index * sizeof number, sizeof number);
        return number;
    }

    [[nodiscard]] std::vector<float> numbers() const {
        std::vector<float> numbers(count);
        std::memcpy(numbers.data(), data, count * sizeof(float));
        return numbers;
    }

    /// As x, y, z triples.
    [[nodiscard]] std::vector<Vec3> points() const {
        std::vector<Vec3> points(count / 3);
        for (std::size_t i = 0; i < points.size(); ++i)
            points[i] = {(*this)[3 * i], (*this)[3 * i + 1], (*this)[3 * i + 2]};
        return points;
    }
};

}  // namespace nwphx
