#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

namespace nwphx {

/// Why a command will not be carried out. Thrown before anything has changed; the guard makes it an error.
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// An unchecked argument of an export, with the name that users know it by.
template <class Value>
struct Argument {
    Value value;
    const char* name;
};

/// Takes the name from the parameter itself, so that a message cannot name the wrong one.
#define ARG(parameter) (::nwphx::Argument<std::decay_t<decltype(parameter)>>{parameter, #parameter})

/// "mass is negative"
[[noreturn]] void refuse(std::string_view subject, std::string_view cause);

/// "material 7 does not exist"
[[noreturn]] void refuse(Argument<int> argument, std::string_view cause);

}  // namespace nwphx
