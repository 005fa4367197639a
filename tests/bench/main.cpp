#include <cstdio>

#include "nwphx_engine.hpp"
#include "runner.hpp"

namespace nwphx::bench {
namespace {

const char* instructionSet(const std::string& simd) {
    const bool hasAvx2 = __builtin_cpu_supports("avx2");
    return simd == "auto" && hasAvx2 ? "AVX2" : "SSE2";
}

bool runScenes(const Request& request) {
    std::puts("Processor time of a step, on one thread");
    bool passed = true;
    for (const std::string& name : request.names) {
        for (const std::string& simd : request.simd) {
            const auto make = [&](const Settings& settings) {
                return makeNwphxEngine({.simd = simd}, settings);
            };
            if (!runScene(name, make, instructionSet(simd), request.steps)) passed = false;
        }
    }
    return passed;
}

}  // namespace
}  // namespace nwphx::bench

int main(int argc, char** argv) {
    using namespace nwphx::bench;
    return runProgram({argv + 1, argv + argc}, sceneNames(), runScenes);
}
