#include "laws/scene/script.hpp"

#include <charconv>

namespace nwphx::laws {

std::string literal(float value) {
    std::array<char, 64> digits{};
    std::to_chars(digits.data(), &digits.back(), value + 0.0F, std::chars_format::fixed);
    const std::string text = digits.data();
    if (text.find('.') != std::string::npos) return text + "F";
    return std::abs(value) < 1e6F ? text : text + ".0F";
}

void Script::write(const std::string& line) {
    if (!text_) return;
    if (line.starts_with('}')) indent_.resize(indent_.size() - 4);
    *text_ += indent_ + line + "\n";
    if (line.ends_with('{')) indent_ += "    ";
}

std::string Script::spelled(const Floats& values) {
    std::string list;
    for (const float value : values) list += (list.empty() ? "" : ", ") + literal(value);
    return "{" + list + "}";
}

}  // namespace nwphx::laws
