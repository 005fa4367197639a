#pragma once

#include <string>

#include "fuzz/choices.hpp"

namespace nwphx::test {

/// Arguments for a script: mostly what a game would pass, and now and then a wild one.
class RandomValues {
public:
    explicit RandomValues(Choices& choices);

    /// Whether the next argument should be a wild one.
    bool goWild() { return wildOneIn_ > 0 && choices_.oneIn(wildOneIn_); }

    /// For the parameter of that name.
    std::string number(std::string_view name);
    std::string integer(std::string_view name);
    std::string text(std::string_view name);

    std::string bank(int floats);

    /// Never a handle, which would differ from one run to the next.
    std::string wildInteger();

private:
    float ordinaryNumber(std::string_view name);
    float wildNumber();

    Choices& choices_;
    int wildOneIn_;                 ///< 0 is never
    const char* optionValue_ = "";  ///< one that suits the option last named
};

}  // namespace nwphx::test
