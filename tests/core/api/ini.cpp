#include "api/ini.hpp"

#include <catch2/catch.hpp>
#include <random>

#include "api/options.hpp"
#include "api/text.hpp"
#include "fuzz/ini_property.hpp"
#include "fuzz/kept_cases.hpp"

using namespace nwphx;

namespace {

std::string asUtf16(std::u16string_view text, bool bigEndian) {
    std::string bytes;
    for (const char16_t unit : text) {
        const auto low = static_cast<char>(unit & 0xFF);
        const auto high = static_cast<char>(unit >> 8);
        bytes += bigEndian ? std::string{high, low} : std::string{low, high};
    }
    return bytes;
}

std::string firstValueIn(std::string_view bytes) {
    return parseIni(bytes).at(0).value.value();
}

}  // namespace

TEST_CASE("An ini file reads alike however it is saved") {
    const std::string bytes = GENERATE(values<std::string>({
        "round_axis=x\nthreads=4",
        "\xEF\xBB\xBF[nwphx]\r\nround_axis=x\r\nthreads=4\r\n\x1A",
        "round_axis=x\rthreads=4\r",
        "\n [ Options ] ; mine\n\tROUND_AXIS = X \nThreads:\302\2404\n",
        "; a\n# b\n// c\nround_axis=x;d\nthreads=4 # e\n;simd=what",
        "\"round_axis\" = \"x\" ; \"d\"\nthreads='4'",
        "round_axis=\u201Cx\u201D\nthreads=2\nthreads=4",
        asUtf16(u"\uFEFFround_axis=x\r\nthreads=4\r\n", false),
        asUtf16(u"\uFEFFround_axis=x\r\nthreads=4\r\n", true),
        asUtf16(u"round_axis=x\r\nthreads=4", false),
    }));
    CAPTURE(bytes);
    Options options;
    CHECK(setOptionsFromIni(options, bytes, "").empty());
    CHECK(options.roundAxis == RoundAxis::X);
    CHECK(options.threads == 4);
}

TEST_CASE("A file name keeps its letters, spaces and signs") {
    CHECK(firstValueIn("log = C:\\My Games\\a#1=b.txt") == "C:\\My Games\\a#1=b.txt");
    CHECK(firstValueIn("log = \"a ;b.txt\" ; c") == "a ;b.txt");
    CHECK(firstValueIn("log = ; none").empty());
    CHECK(firstValueIn(asUtf16(u"\uFEFFlog=\u0420\u4E2D\U0001F600", false)) == "\u0420\u4E2D\U0001F600");
}

TEST_CASE("Damaged UTF-16 loses neither a line nor a letter") {
    const bool bigEndian = GENERATE(false, true);
    const auto decoded = [&](std::u16string_view text, const char* oddByte = "") {
        return decodedText(asUtf16(u"\uFEFF", bigEndian) + asUtf16(text, bigEndian) + oddByte);
    };
    const std::string lead = "\xED\xA0\xBD";   // U+D83D, encoded by itself
    const std::string trail = "\xED\xB8\x80";  // U+DE00
    CHECK(decoded(u"a\xD83D\nb") == "a" + lead + "\nb");
    CHECK(decoded(u"a\xDE00\nb") == "a" + trail + "\nb");
    CHECK(decoded(u"\xDE00\xD83D") == trail + lead);
    CHECK(decoded(u"\xD83D\xD83D\xDE00\xDE00") == lead + "\U0001F600" + trail);
    CHECK(decoded(u"a\xD83D", "\xDE") == "a" + lead);
    CHECK(decoded(u"ab", "c") == "ab");
    CHECK(decoded(u"", "c").empty());
}

TEST_CASE("Each bad line is named, and the good ones still count") {
    Options options;
    const std::string problems =
        setOptionsFromIni(options, "colour=red\r\n\r\nsimd=mmx\nthreads\ntire_flags=lost", "");
    CHECK_THAT(problems, Catch::Contains("line 1: name \"colour\"") &&
                             Catch::Contains("line 3: value \"mmx\" of simd") &&
                             Catch::Contains("line 4: \"threads\" is not of the form"));
    CHECK(options.simd == Simd::Best);
    CHECK(options.tireFlags == TireFlags::Lost);
}

TEST_CASE("Any bytes give lines in rising order, and sound options") {
    using namespace std::string_view_literals;
    constexpr std::string_view letters = "ab=:;#/\"' []\r\n\0\xFF\xFE\xD8\xDC\xC2\xA0\xE2\x80\x9C"sv;
    std::mt19937 random(1);
    for (int round = 0; round < 5000; ++round) {
        std::string bytes(random() % 40, ' ');
        for (char& byte : bytes) byte = letters[random() % letters.size()];
        CAPTURE(bytes);
        REQUIRE_THAT(test::iniFault(bytes), Catch::Equals(""));
    }
}

TEST_CASE("The files kept from fuzzing are read without fault") {
    for (const auto& [name, bytes] : test::keptCases("ini")) {
        CAPTURE(name);
        CHECK_THAT(test::iniFault(bytes), Catch::Equals(""));
    }
}
