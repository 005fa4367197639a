#include "runner.hpp"

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <stdexcept>

#include "scenes/scenes.hpp"

namespace nwphx::bench {
namespace {

int parseSteps(const std::string& text) {
    int steps = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data(), end, steps).ptr != end || steps < 1) {
        throw std::invalid_argument("--steps takes a positive number, not '" + text + "'");
    }
    return steps;
}

const std::string& checkName(const std::string& name, const std::vector<std::string>& known) {
    if (std::find(known.begin(), known.end(), name) != known.end()) return name;
    std::string message = "cannot use '" + name + "'\nUsage: [--steps N] [--simd sse2|auto]";
    for (const std::string& each : known) message += " [" + each + "]";
    throw std::invalid_argument(message);
}

Request parse(const std::vector<std::string>& arguments, const std::vector<std::string>& known) {
    Request request;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const bool hasValue = i + 1 < arguments.size();
        if (arguments[i] == "--steps" && hasValue) {
            request.steps = parseSteps(arguments[++i]);
        } else if (arguments[i] == "--simd" && hasValue) {
            request.simd = {arguments[++i]};
        } else {
            request.names.push_back(checkName(arguments[i], known));
        }
    }
    if (request.names.empty()) request.names = known;
    return request;
}

}  // namespace

int runProgram(const std::vector<std::string>& arguments, const std::vector<std::string>& known,
               const std::function<bool(const Request&)>& run) {
    try {
        return run(parse(arguments, known)) ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "bench: %s\n", error.what());
        return 2;
    }
}

std::vector<std::string> sceneNames() {
    std::vector<std::string> names;
    for (const Scene& scene : allScenes()) names.emplace_back(scene.name);
    return names;
}

bool runScene(const std::string& name, const EngineMaker& make, const char* label, std::optional<int> steps) {
    const std::vector<Scene> scenes = allScenes();
    const auto named = [&](const Scene& scene) { return scene.name == name; };
    const Scene& scene = *std::find_if(scenes.begin(), scenes.end(), named);
    const std::unique_ptr<Engine> engine = make(scene.settings);
    World world(*engine);
    const auto [timing, verdict] = scene.run(world, steps.value_or(scene.steps));

    std::printf("%-14s %s %9.4f ms, worst %8.3f   %-6s %s\n", scene.name, label, timing.mean, timing.worst,
                verdict.passed ? "ok" : "FAILED", verdict.figures.c_str());
    const std::string stages = engine->stageShares();
    if (!stages.empty()) std::printf("  stages: %s\n", stages.c_str());
    std::fflush(stdout);
    return verdict.passed;
}

int runRival(int argc, char** argv, const char* label, const EngineMaker& make) {
    return runProgram({argv + 1, argv + argc}, sceneNames(), [&](const Request& request) {
        bool passed = true;
        for (const std::string& name : request.names) {
            try {
                if (!runScene(name, make, label, request.steps)) passed = false;
            } catch (const Unsupported& feature) {
                std::printf("%-14s %s is left out: its adapter lacks %s\n", name.c_str(), label,
                            feature.what());
            }
        }
        return passed;
    });
}

}  // namespace nwphx::bench
