#include <catch2/catch.hpp>

#include "laws/generator/generator.hpp"
#include "laws/judge/judge.hpp"

namespace nwphx::laws {

TEST_CASE("Scenes of each hard kind obey the laws") {
    const auto [kind, seed] = GENERATE(table<const char*, std::uint32_t>({
        {"a welded ring of unequal masses that lands", 1021},
        {"a motor that presses a linkage against itself", 1436},
        {"a linkage that is wedged in itself by friction", 1343},
        {"a loop under the load of its own motor", 532},
        {"an elastic ball under a press", 537},
        {"a small cork that leaps out of water", 982},
        {"a capsule that whirls on its end", 1801},
        {"a small ball that races through a valley", 2174},
        {"a ball in a shallow crease", 602},
    }));
    const std::optional<Violation> violation = judge(drawScene(seed), {});
    CAPTURE(kind, seed, violation ? violation->what : "");
    CHECK_FALSE(violation);
}

}  // namespace nwphx::laws
