#include <algorithm>
#include <cstdio>

#include "goals.hpp"
#include "runner.hpp"

namespace nwphx::bench {
namespace {

bool isAmong(const std::vector<std::string>& names, const char* name) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

std::vector<std::string> goalNames() {
    std::vector<std::string> names;
    for (const Goal& goal : goals()) {
        if (*goal.family != 0 && !isAmong(names, goal.family)) names.emplace_back(goal.family);
        names.emplace_back(goal.name);
    }
    return names;
}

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
        if (!isAmong(request.names, goal.name) && !isAmong(request.names, goal.family)) continue;
        for (const Figure& figure : goal.measure({request.steps.value_or(goal.steps), request.simd.back()})) {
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
    return runProgram({argv + 1, argv + argc}, goalNames(), measureGoals);
}
