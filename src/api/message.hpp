#pragma once

#include <array>
#include <charconv>
#include <cstdint>
#include <string_view>

#include "api/arguments.hpp"

namespace nwphx {

/// The text of an error. It never allocates, and cuts off what does not fit.
class Message {
public:
    Message& operator<<(std::string_view more) noexcept {
        length_ += more.copy(&letters_[length_], letters_.size() - 1 - length_);
        return *this;
    }

    Message& operator<<(std::int64_t number) noexcept {
        std::array<char, 24> digits{};
        std::to_chars(digits.data(), &digits.back(), number);
        return *this << digits.data();
    }

    /// "body 10003"
    Message& operator<<(IntArgument argument) noexcept {
        return *this << argument.name << " " << argument.value;
    }

    [[nodiscard]] const char* letters() const { return letters_.data(); }

private:
    std::array<char, 2048> letters_{};
    std::size_t length_ = 0;
};

}  // namespace nwphx
