#include "api/ini.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "api/text.hpp"

namespace nwphx {
namespace {

/// Plain quotes, and the curly and angled ones that word processors put in their place.
constexpr std::array<std::pair<std::string_view, std::string_view>, 5> quotePairs{
    {{"\"", "\""}, {"'", "'"}, {"\u201C", "\u201D"}, {"\u2018", "\u2019"}, {"\u00AB", "\u00BB"}}};

std::string_view withoutComment(std::string_view text) {
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool startsWord = i == 0 || text[i - 1] == ' ' || text[i - 1] == '\t';
        if (text[i] == ';' || (startsWord && (text[i] == '#' || text.substr(i).starts_with("//")))) {
            return trimmed(text.substr(0, i));
        }
    }
    return trimmed(text);
}

/// A name or a value, out of its quotes and without the comment that follows.
std::string fieldIn(std::string_view text) {
    text = trimmed(text);
    for (const auto& [opening, closing] : quotePairs) {
        if (!text.starts_with(opening)) continue;
        const std::size_t end = text.find(closing, opening.size());
        if (end != std::string_view::npos && withoutComment(text.substr(end + closing.size())).empty()) {
            return std::string(text.substr(opening.size(), end - opening.size()));
        }
    }
    return std::string(withoutComment(text));
}

/// Takes the first line off `text`. A line ends with LF, CR or both.
std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    if (text.starts_with('\r')) text.remove_prefix(1);
    if (text.starts_with('\n')) text.remove_prefix(1);
    return line;
}

}  // namespace

std::vector<IniLine> parseIni(std::string_view bytes) {
    const std::string text = decodedText(bytes);
    std::vector<IniLine> lines;
    std::string_view rest = text;
    for (int number = 1; !rest.empty(); ++number) {
        const std::string_view line = trimmed(takeLine(rest));
        const std::string_view content = withoutComment(line);
        if (content.empty() || (content.starts_with('[') && content.ends_with(']'))) continue;

        const std::size_t separator = content.find_first_of("=:");
        lines.push_back({number, fieldIn(content.substr(0, separator)), std::nullopt});
        if (separator != std::string_view::npos) lines.back().value = fieldIn(line.substr(separator + 1));
    }
    return lines;
}

}  // namespace nwphx
