// What the benchmark's programs share: the command line, and the lines that they print.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine.hpp"

namespace nwphx::bench {

struct Request {
    std::optional<int> steps;  // in place of each scene's or goal's own count
    std::vector<std::string> simd{"sse2", "auto"};
    std::vector<std::string> names;
};

// Reads [--steps N] [--simd VALUE] [NAME...], where no name stands for all that are `known`, and passes it
// on. Gives the exit status: 0 if `run` returns true, 1 if false, and 2 after printing an error.
int runProgram(const std::vector<std::string>& arguments, const std::vector<std::string>& known,
               const std::function<bool(const Request&)>& run);

std::vector<std::string> sceneNames();

using EngineMaker = std::function<std::unique_ptr<Engine>(const Settings&)>;

// Runs a scene and prints a line or two, which scripts/bench reads. Tells whether the scene passed its check.
bool runScene(const std::string& name, const EngineMaker& make, const char* label, std::optional<int> steps);

// The whole program for another engine than ours.
int runRival(int argc, char** argv, const char* label, const EngineMaker& make);

}  // namespace nwphx::bench
