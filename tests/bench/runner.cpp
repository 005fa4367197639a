#include "runner.hpp"

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <stdexcept>

#include "scenes.hpp"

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
    for (const Scene& scene : scenes()) names.emplace_back(scene.name);
    return names;
}

bool runScene(const std::string& name, Engine& engine, const char* label, int steps) {
    const auto named = [&](const Scene& scene) { return scene.name == name; };
    const Scene& scene = *std::find_if(scenes().begin(), scenes().end(), named);
    const Outcome outcome = scene.run(engine, steps);
    std::printf("%-8s %s %9.3f ms %s   %-6s %s\n", scene.name, label, outcome.milliseconds, scene.unit,
                outcome.passed ? "ok" : "FAILED", outcome.quality.c_str());
    const std::string stages = engine.stageShares();
    if (!stages.empty()) std::printf("  stages: %s\n", stages.c_str());
    std::fflush(stdout);
    return outcome.passed;
}

int runRival(int argc, char** argv, const char* label, const std::function<std::unique_ptr<Engine>()>& make) {
    return runProgram({argv + 1, argv + argc}, sceneNames(), [&](const Request& request) {
        bool passed = true;
        for (const std::string& name : request.names) {
            if (!runScene(name, *make(), label, request.steps)) passed = false;
        }
        return passed;
    });
}

}  // namespace nwphx::bench
