#include "api/text.hpp"

#include <algorithm>
#include <array>

namespace nwphx {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";

void appendUtf8(std::string& text, char32_t code) {
    constexpr std::array<char32_t, 4> leads{0x00, 0xC0, 0xE0, 0xF0};
    const int followers = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>(leads[followers] | (code >> (6 * followers)));
    for (int i = followers - 1; i >= 0; --i) text += static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3F));
}

/// `high` is the place of the high byte in each pair: 0 or 1.
std::string fromUtf16(std::string_view bytes, std::size_t high) {
    const auto unitAt = [&](std::size_t i) -> char32_t {
        if (i + 1 >= bytes.size()) return 0;
        return static_cast<unsigned char>(bytes[i + high]) * 256U +
               static_cast<unsigned char>(bytes[i + 1 - high]);
    };
    std::string text;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        char32_t code = unitAt(i);
        if ((code & 0xFC00) == 0xD800 && (unitAt(i + 2) & 0xFC00) == 0xDC00) {
            i += 2;
            code = 0x10000 + ((code & 0x3FF) << 10) + (unitAt(i) & 0x3FF);
        }
        appendUtf8(text, code);
    }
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
