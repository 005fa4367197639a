#include <algorithm>
#include <cstdio>

#include "goals.hpp"
#include "runner.hpp"

namespace nwphx::bench {
namespace {

void printRow(const Figure& figure) {
    std::printf("| %-50s | %9.3g | %-8s %4g | %-6s | %s |\n", figure.what, figure.value,
                figure.bound == Bound::AtMost ? "at most" : "at least", figure.goal,
                figure.met() ? "met" : "MISSED", figure.detail.c_str());
    std::fflush(stdout);
}

// Prints a Markdown table.
bool measureGoals(const Request& request) {
    std::printf("| %-50s | %9s | %-13s | %-6s | From |\n|---|--:|---|---|---|\n", "Figure", "Measured",
                "Goal", "");
    bool met = true;
    for (const Goal& goal : goals()) {
        if (std::find(request.names.begin(), request.names.end(), goal.name) == request.names.end()) continue;
        for (const Figure& figure : goal.measure({request.steps, request.simd.back()})) {
            printRow(figure);
            met = met && figure.met();
        }
    }
    return met;
}

}  // namespace
}  // namespace nwphx::bench

int main(int argc, char** argv) {
    using namespace nwphx::bench;
    std::vector<std::string> names;
    for (const Goal& goal : goals()) names.emplace_back(goal.name);
    return runProgram({argv + 1, argv + argc}, names, measureGoals);
}
