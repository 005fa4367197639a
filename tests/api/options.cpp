#include <cstdio>

#include "api/checks.hpp"

using namespace nwphx;
using namespace nwphx::test;

TEST_CASE("Each option takes its values in any letter case, and needs no world", "[options]") {
    phWorldDestroy();
    const std::vector<std::vector<const char*>> options{{"joint_angles", "radians", "DEGREES"},
                                                        {"Round_Axis", "X", " y "},
                                                        {"terrain_order", "xz", "zx"},
                                                        {"ray_result", "body", "flag"},
                                                        {"tire_flags", "lost", "holds"},
                                                        {"threads", "1", "16", "Auto"},
                                                        {" simd", "SSE2", "auto"},
                                                        {"log", ""}};
    for (const auto& words : options) {
        for (std::size_t i = 1; i < words.size(); ++i) CHECK(phSetOption(words[0], words[i]) == 1);
    }
    CHECK(takeError().empty());
}

TEST_CASE("An unknown option or value is named in an error", "[options]") {
    CHECK(phSetOption("gravity", "1") == 0);
    CHECK_THAT(takeError(), names("phSetOption", "\"gravity\" is unknown"));
    CHECK(phSetOption("round_axis", "z") == 0);
    CHECK_THAT(takeError(), names("phSetOption", "\"z\" of round_axis is unknown: use y or x"));
    for (const std::string count : {"0", "17", "-1", "", "2x", "99999999999"}) {
        CHECK(phSetOption("threads", count.c_str()) == 0);
        CHECK_THAT(takeError(), names("phSetOption", '"' + count + "\" of threads"));
    }
    CHECK(phSetOption("log", "no such folder/errors.log") == 0);
    CHECK_THAT(takeError(), names("phSetOption", "not a file that can be written"));
}

TEST_CASE("A string that cannot be read is refused", "[options]") {
    CHECK(phSetOption(nullptr, "x") == 0);
    CHECK_THAT(takeError(), names("phSetOption", "name cannot be read"));
    CHECK(phSetOption("log", reinterpret_cast<const char*>(16)) == 0);
    CHECK_THAT(takeError(), names("phSetOption", "value cannot be read"));
    CHECK(phSetOption("log", std::string(5000, 'a').c_str()) == 0);
    CHECK_THAT(takeError(), names("phSetOption", "too many letters in value"));
}

TEST_CASE("The version is the project's", "[options]") {
    CHECK(std::string(phGetVersion()) == NWPHX_VERSION);
}

TEST_CASE_METHOD(EmptyWorld, "The latest error is given once, and its text outlasts later errors",
                 "[errors]") {
    phBodyGetX(2);
    phBodyGetY(4);
    phBodyCreateNull(1);
    const char* error = phGetError();
    phBodyGetZ(6);
    CHECK(std::string(error) == "phBodyGetY: body 4 is not the handle of a body");
    takeError();
    CHECK(takeError().empty());
}

TEST_CASE_METHOD(EmptyWorld, "Errors are appended to the log, with repeats thinned out",
                 "[errors][options]") {
    const char* path = "api-test.log";
    std::ofstream(path) << "earlier\n";
    {
        const ScopedOption log("log", path, "");
        for (int i = 0; i < 150; ++i) phBodyGetX(2);
        for (int i = 0; i < 50; ++i) phBodyGetY(2 * i);
        CHECK_THAT(takeError(), names("phBodyGetY", "body 98"));
    }
    phBodyGetZ(2);
    takeError();
    const std::vector<std::string> lines = linesOfFile(path);
    std::remove(path);
    REQUIRE(lines.size() == 1 + 3 + 10);
    CHECK(lines[0] == "earlier");
    CHECK(lines[1] == "phBodyGetX: body 2 is not the handle of a body");
    CHECK_THAT(lines[3], names("phBodyGetX", "(100 of this kind so far)"));
    CHECK_THAT(lines[5], names("phBodyGetY", "body 2 "));
}
