// What must hold of nwphx.ini, whatever bytes it has.
#pragma once

#include <algorithm>

#include "api/ini.hpp"
#include "api/options.hpp"
#include "api/text.hpp"

namespace nwphx::test {

inline bool readAlike(const std::vector<IniLine>& first, const std::vector<IniLine>& second) {
    return std::ranges::equal(first, second, [](const IniLine& a, const IniLine& b) {
        return a.number == b.number && a.name == b.name && a.value == b.value;
    });
}

/// Whether ASCII text reads the same with a byte-order mark, and as Notepad's UTF-16 with CRLF.
inline bool survivesSaving(std::string_view text, const std::vector<IniLine>& lines) {
    std::string wide = "\xFF\xFE";
    char previous = 0;
    for (const char letter : text) {
        if (letter == '\n' && previous != '\r') wide += {'\r', '\0'};
        wide += {letter, '\0'};
        previous = letter;
    }
    return readAlike(lines, parseIni(wide)) && readAlike(lines, parseIni("\xEF\xBB\xBF" + std::string(text)));
}

/// What is wrong, or nothing.
inline std::string iniFault(std::string_view bytes) {
    const std::vector<IniLine> lines = parseIni(bytes);
    int previous = 0;
    for (const IniLine& line : lines) {
        if (line.number <= previous) return "the lines are out of order";
        previous = line.number;
        if ((line.name + line.value.value_or("")).find_first_of("\r\n") != std::string::npos)
            return "a name or value runs over the end of its line";
    }
    const bool isAscii = std::ranges::all_of(bytes, [](char letter) { return letter > 0; });
    if (isAscii && !survivesSaving(bytes, lines)) return "another encoding reads differently";

    // Setting a log would create whatever file the bytes name.
    const auto namesLog = [](const IniLine& line) { return lowerCase(trimmed(line.name)) == "log"; };
    if (std::ranges::any_of(lines, namesLog)) return "";
    Options options;
    const std::string problems = setOptionsFromIni(options, bytes, "");
    if (options.threads < 0 || options.threads > 16) return "the count of threads is out of range";
    if (!problems.empty() && !problems.starts_with("line ")) return "a problem does not name its line";
    return problems.find('\0') == std::string::npos ? "" : "a zero byte would cut the error short";
}

}  // namespace nwphx::test
