#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nwphx {

struct IniLine {
    int number;  ///< from 1
    std::string name;
    std::optional<std::string> value;  ///< nothing where the line has no `=` or `:`
};

/// The lines of a file that are not blank, comments or section names. Any bytes at all may be given.
///
/// A comment starts with `;`, or with `#` or `//` at the start of a word. Quotes keep these in a value.
std::vector<IniLine> parseIni(std::string_view bytes);

}  // namespace nwphx
