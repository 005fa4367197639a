// Makes calls, and can write them down as source code: so a printed scene is exactly the one that ran.
#pragma once

#include <string>
#include <tuple>
#include <type_traits>

#include "laws/scene/props.hpp"

namespace nwphx::laws {

/// A number that the source calls by a name.
struct Named {
    int value = 0;
    std::string name = "0";
};

/// The shortest literal that gives the same float.
std::string literal(float value);

class Script {
public:
    /// Calls are appended to `text`, unless that is null.
    explicit Script(std::string* text = nullptr) : text_(text) {}

    /// A Vec stands for three arguments. The result of the call takes the name `result`, if that is not
    /// empty.
    template <class Function, class... Arguments>
    Named call(const std::string& result, const char* name, Function function,
               const Arguments&... arguments) {
        if (text_) {
            std::string list;
            ((list += (list.empty() ? "" : ", ") + spelled(arguments)), ...);
            write((result.empty() ? "" : "const int " + result + " = ") + name + "(" + list + ");");
        }
        const auto values = std::tuple_cat(passed(arguments)...);
        if constexpr (std::is_void_v<decltype(std::apply(function, values))>) {
            std::apply(function, values);
            return {};
        } else {
            return {std::apply(function, values), result};
        }
    }

    void write(const std::string& line);

private:
    static std::string spelled(int value) { return std::to_string(value); }
    static std::string spelled(double value) { return literal(static_cast<float>(value)); }
    static std::string spelled(const Named& named) { return named.name; }
    static std::string spelled(const Vec& v) {
        return spelled(v.x) + ", " + spelled(v.y) + ", " + spelled(v.z);
    }
    static std::string spelled(const Floats& values);

    static std::tuple<int> passed(int value) { return value; }
    static std::tuple<float> passed(double value) { return static_cast<float>(value); }
    static std::tuple<int> passed(const Named& named) { return named.value; }
    static std::tuple<float, float, float> passed(const Vec& v) { return {v.x, v.y, v.z}; }
    static std::tuple<Floats> passed(const Floats& values) { return values; }

    std::string* text_;
    std::string indent_;
};

}  // namespace nwphx::laws
