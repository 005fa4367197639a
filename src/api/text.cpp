#include "api/text.hpp"

#include <utf8/unchecked.h>

#include <algorithm>
#include <array>
#include <iterator>

namespace nwphx {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";

bool isBrokenPair(char16_t first, char16_t second) {
    return (first & 0xFC00) == 0xD800 && (second & 0xFC00) != 0xDC00;
}

/// `high` is the place of the high byte in each pair: 0 or 1. An odd last byte is dropped. An unpaired
/// surrogate is encoded by itself (WTF-8), where utf16to8 would swallow the unit after it, even a line's end.
std::string fromUtf16(std::string_view bytes, std::size_t high) {
    std::u16string units;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        units += static_cast<char16_t>(static_cast<unsigned char>(bytes[i + high]) * 256U +
                                       static_cast<unsigned char>(bytes[i + 1 - high]));
    }
    units += u'\0';  // A sentinel, so that a last surrogate is a broken pair too.

    std::string text;
    for (auto next = units.begin(); next != units.end();) {
        const auto broken = std::adjacent_find(next, units.end(), isBrokenPair);
        utf8::unchecked::utf16to8(next, broken, std::back_inserter(text));
        next = broken;
        if (next != units.end()) utf8::unchecked::append(*next++, std::back_inserter(text));
    }
    text.pop_back();
    return text;
}

/// Without a mark, UTF-16 shows in the zero high byte of the ASCII letter that a file starts with.
std::string fromAnyEncoding(std::string_view bytes) {
    if (bytes.size() < 2) return std::string(bytes);
    if (bytes.starts_with("\xFF\xFE") || bytes[1] == 0) return fromUtf16(bytes, 1);
    if (bytes.starts_with("\xFE\xFF") || bytes[0] == 0) return fromUtf16(bytes, 0);
    return std::string(bytes);
}

/// The last four: the DOS end-of-file mark, no-break space, zero-width space and a stray byte-order mark.
constexpr std::array blanks{" "sv,  "\t"sv,   "\r"sv,       "\n"sv,           "\f"sv,
                            "\0"sv, "\x1A"sv, "\xC2\xA0"sv, "\xE2\x80\x8B"sv, utf8Mark};

}  // namespace

std::string decodedText(std::string_view bytes) {
    std::string text = fromAnyEncoding(bytes);
    if (text.starts_with(utf8Mark)) text.erase(0, utf8Mark.size());
    return text;
}

std::string_view trimmed(std::string_view text) {
    std::size_t before = 0;
    while (text.size() != before) {
        before = text.size();
        for (const std::string_view blank : blanks) {
            if (text.starts_with(blank)) text.remove_prefix(blank.size());
            if (text.ends_with(blank)) text.remove_suffix(blank.size());
        }
    }
    return text;
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

}  // namespace nwphx
