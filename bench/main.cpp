#include <charconv>
#include <cstdio>
#include <stdexcept>
#include <string>
#include <vector>

#include "nwphx_engine.hpp"
#include "scenes.hpp"

namespace nwphx::bench {
namespace {

struct Settings {
    int steps = 600;
    std::vector<std::string> simd{"sse2", "auto"};
    std::vector<Scene> scenes;
};

int parseSteps(const std::string& text) {
    int steps = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data(), end, steps).ptr != end || steps < 1) {
        throw std::invalid_argument("--steps takes a positive number, not '" + text + "'");
    }
    return steps;
}

Scene findScene(const std::string& name) {
    std::string names;
    for (const Scene& scene : scenes()) {
        if (scene.name == name) return scene;
        names += std::string(" [") + scene.name + "]";
    }
    throw std::invalid_argument("cannot use '" + name + "'\nUsage: [--steps N] [--simd sse2|auto]" + names);
}

Settings parse(const std::vector<std::string>& arguments) {
    Settings settings;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const bool hasValue = i + 1 < arguments.size();
        if (arguments[i] == "--steps" && hasValue) {
            settings.steps = parseSteps(arguments[++i]);
        } else if (arguments[i] == "--simd" && hasValue) {
            settings.simd = {arguments[++i]};
        } else {
            settings.scenes.push_back(findScene(arguments[i]));
        }
    }
    if (settings.scenes.empty()) settings.scenes.assign(scenes().begin(), scenes().end());
    return settings;
}

const char* instructionSet(const std::string& simd) {
    const bool hasAvx2 = __builtin_cpu_supports("avx2");
    return simd == "auto" && hasAvx2 ? "AVX2" : "SSE2";
}

bool runScenes(const Settings& settings) {
    std::printf("Processor time on one thread, over %d steps\n", settings.steps);
    bool passed = true;
    for (const Scene& scene : settings.scenes) {
        for (const std::string& simd : settings.simd) {
            const Outcome outcome = scene.run(*makeNwphxEngine(simd), settings.steps);
            std::printf("%-8s %s %8.2f ms %s   %-6s %s\n", scene.name, instructionSet(simd),
                        outcome.milliseconds, scene.unit, outcome.passed ? "ok" : "FAILED",
                        outcome.quality.c_str());
            std::fflush(stdout);
            passed = passed && outcome.passed;
        }
    }
    return passed;
}

}  // namespace
}  // namespace nwphx::bench

int main(int argc, char** argv) {
    try {
        return nwphx::bench::runScenes(nwphx::bench::parse({argv + 1, argv + argc})) ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "nwphx_bench: %s\n", error.what());
        return 2;
    }
}
