// Judges a range of seeds, or shrinks one. scripts/laws describes the arguments.
#include <charconv>
#include <cstdio>
#include <fstream>
#include <map>
#include <set>
#include <stdexcept>
#include <string_view>

#include "laws/generator/generator.hpp"
#include "laws/judge/judge.hpp"
#include "laws/judge/shrinker.hpp"

namespace nwphx::laws {
namespace {

struct Options {
    std::vector<std::uint32_t> seeds;  ///< one, or the first and the last
    Trial trial;
    std::string kind;
    std::string known;
    bool whole = false;
};

std::uint32_t seedFrom(const std::string& text) {
    std::uint32_t seed = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
    if (error != std::errc() || *end != 0)
        throw std::invalid_argument(text + " is neither a seed nor an option");
    return seed;
}

Law lawFrom(const std::string& name) {
    for (std::size_t i = 0; i < lawNames.size(); ++i) {
        if (name == lawNames[i]) return static_cast<Law>(i);
    }
    throw std::invalid_argument("there is no law called " + name);
}

Options optionsFrom(const std::vector<std::string>& words) {
    Options options;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const auto value = [&] {
            if (++i == words.size()) throw std::invalid_argument(words.back() + " needs a value");
            return words[i];
        };
        if (words[i] == "--law")
            options.trial.only = lawFrom(value());
        else if (words[i] == "--kind")
            options.kind = value();
        else if (words[i] == "--known")
            options.known = value();
        else if (words[i] == "--whole")
            options.whole = true;
        else
            options.seeds.push_back(seedFrom(words[i]));
    }
    if (options.seeds.empty() || options.seeds.size() > 2 || options.seeds.front() > options.seeds.back())
        throw std::invalid_argument("give one seed, or the first and the last of a range");
    return options;
}

void printViolation(const char* prefix, std::uint32_t seed, const Scene& scene, const Violation& violation) {
    std::printf("%s%-6u %-13s %-8s %8.3g x  step %-5d %s\n", prefix, seed, scene.kind.c_str(),
                nameOf(violation.law), violation.ratio, violation.steps, violation.what.c_str());
    std::fflush(stdout);
}

bool showSeed(const Options& options) {
    const std::uint32_t seed = options.seeds[0];
    Scene scene = drawScene(seed);
    const std::optional<Violation> first = judge(scene, options.trial);
    if (!first) {
        std::printf("// %u %s is lawful\n", seed, scene.kind.c_str());
        if (options.whole) std::printf("%s", sourceOf(scene, 600).c_str());
        return true;
    }
    printViolation("// ", seed, scene, *first);
    Violation last = *first;
    if (!options.whole) {
        Trial trial = options.trial;
        trial.mostSteps = first->steps + std::max(first->steps / 2, 120);
        // A gross violation must not dwindle into a marginal one.
        scene = shrink(scene, [&](const Scene& simpler) {
            const std::optional<Violation> found = judge(simpler, trial);
            if (!found || found->law != first->law || found->ratio < std::min(first->ratio / 2, 3.0))
                return false;
            last = *found;
            return true;
        });
        printViolation("// shrunk: ", seed, scene, last);
    }
    std::printf("// The scale is %g. Calls that are no commands are in tests/laws/scene/props.hpp.\n%s",
                scene.scale, sourceOf(scene, last.steps).c_str());
    return false;
}

struct Counts {
    int seeds = 0;
    int lawful = 0;
    std::array<int, lawNames.size()> broken{};

    void add(const std::optional<Violation>& violation) {
        ++seeds;
        ++(violation ? broken[static_cast<int>(violation->law)] : lawful);
    }

    void print(const std::string& name) const {
        std::printf("%-13s %6d %6.1f%%", name.c_str(), seeds, 100.0 * lawful / seeds);
        for (const int count : broken) std::printf(" %8d", count);
        std::printf("\n");
    }
};

/// Judges the range, and gives "SEED LAW" for each unlawful seed.
std::set<std::string> judgeRange(const Options& options) {
    std::set<std::string> unlawful;
    std::map<std::string, Counts> byKind;
    Counts all;
    for (std::uint64_t seed = options.seeds.front(); seed <= options.seeds.back(); ++seed) {
        const Scene scene = drawScene(seed);
        if (scene.kind.find(options.kind) == std::string::npos) continue;
        const std::optional<Violation> violation = judge(scene, options.trial);
        byKind[scene.kind].add(violation);
        all.add(violation);
        if (!violation) continue;
        printViolation("", seed, scene, *violation);
        unlawful.insert(std::to_string(seed) + " " + nameOf(violation->law));
    }
    if (all.seeds == 0) throw std::invalid_argument("no seed in the range is of the kind " + options.kind);

    std::printf("\n%-13s %6s %7s", "kind", "seeds", "lawful");
    for (const char* name : lawNames) std::printf(" %8s", name);
    std::printf("\n");
    for (const auto& [kind, counts] : byKind) counts.print(kind);
    all.print("all");
    return unlawful;
}

std::set<std::string> readKnown(const std::string& path) {
    std::ifstream file(path);
    if (!file) throw std::invalid_argument("cannot read " + path);
    std::set<std::string> known;
    for (std::string line; std::getline(file, line);) {
        if (!line.empty() && line[0] != '#') known.insert(line);
    }
    return known;
}

bool matchesKnown(const Options& options) {
    const std::set<std::string> known = readKnown(options.known);
    const std::set<std::string> unlawful = judgeRange(options);
    for (const std::string& entry : unlawful) {
        if (!known.contains(entry)) std::printf("Unlawful, and not listed: %s\n", entry.c_str());
    }
    for (const std::string& entry : known) {
        if (!unlawful.contains(entry)) std::printf("Listed, and no longer so: %s\n", entry.c_str());
    }
    if (known != unlawful) std::printf("If that is as it should be, run scripts/laws --rewrite.\n");
    return known == unlawful;
}

bool passes(const Options& options) {
    if (!options.known.empty()) return matchesKnown(options);
    return options.seeds.size() == 1 ? showSeed(options) : judgeRange(options).empty();
}

}  // namespace
}  // namespace nwphx::laws

int main(int argc, char** argv) {
    try {
        return nwphx::laws::passes(nwphx::laws::optionsFrom({argv + 1, argv + argc})) ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "laws: %s\n", error.what());
        return 2;
    }
}
