#include <catch2/catch.hpp>

#include "fuzz/calls/play.hpp"
#include "fuzz/kept_cases.hpp"

using namespace nwphx::test;

namespace {

std::vector<double> lastPositions(const Playback& playback) {
    std::vector<double> positions;
    for (const Motion& body : playback.lastMotion)
        positions.insert(positions.end(), body.begin(), body.begin() + 3);
    return positions;
}

}  // namespace

// Each call is made again after it has failed, so one playing tries the nth allocation of them all.
TEST_CASE("Whichever allocation of a call fails, there is an error, and the game can go on") {
    const std::string name = GENERATE("scene-of-shapes", "scene-of-joints");
    Script script = parseScript(keptCases("calls").at(name));
    const Playback undisturbed = play(script);
    REQUIRE(undisturbed.refusedCommands.empty());
    REQUIRE(undisturbed.contacts > 0);

    int nth = 0;
    for (int failures = 1; failures > 0;) {
        ++nth;
        for (Call& call : script) call.failingAllocation = nth;
        const Playback playback = playAndCompare(script, OutOfMemory::TryAgain);
        CAPTURE(name, nth);
        REQUIRE_THAT(playback.fault, Catch::Equals(""));
        REQUIRE_THAT(lastPositions(playback), Catch::Approx(lastPositions(undisturbed)).margin(0.03));
        failures = playback.failedAllocations;
    }
    CHECK(nth > 20);
}
