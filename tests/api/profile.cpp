#include <map>
#include <sstream>

#include "api/checks.hpp"

using namespace nwphx;
using namespace nwphx::test;

namespace {

std::map<std::string, double> stageTimes() {
    std::istringstream text(phDebugGetProfile());
    std::map<std::string, double> times;
    for (std::string stage; text >> stage;) REQUIRE(static_cast<bool>(text >> times[stage]));
    return times;
}

}  // namespace

TEST_CASE_METHOD(FloorWorld, "The profile has a line for each stage, and no time before the first step",
                 "[debug]") {
    const std::map<std::string, double> before = stageTimes();
    CHECK(before.contains("narrow"));
    CHECK(before.contains("substeps"));
    for (const auto& [stage, milliseconds] : before) CHECK(milliseconds == 0);

    cubeAt({0, 0.5F, 0});
    step();
    CHECK(stageTimes().size() == before.size());
    CHECK_THAT(phDebugGetProfile(), Catch::Matches("([a-z]+ [0-9]+\\.[0-9]{4}\n)+"));
}

TEST_CASE_METHOD(EmptyWorld, "There is no profile without a world", "[debug]") {
    phWorldDestroy();
    CHECK(std::string(phDebugGetProfile()).empty());
    CHECK_THAT(takeError(), Catch::StartsWith("phDebugGetProfile: "));
}
