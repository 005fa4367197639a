#include "api/options.hpp"

#include <array>
#include <charconv>

#include "api/ini.hpp"
#include "api/text.hpp"
#include "base/platform.hpp"

namespace nwphx {
namespace {

struct OptionAccess {
    std::string_view name;
    /// Returns what is wrong with the value, if anything.
    std::string (*set)(Options&, std::string_view value, const std::string& folder);
    std::string (*get)(const Options&);
};

std::string inQuotes(std::string_view text) {
    constexpr std::size_t maxShown = 260;
    std::string shown(text.substr(0, maxShown));
    std::replace(shown.begin(), shown.end(), '\0', '?');
    return '"' + shown + (text.size() > maxShown ? "...\"" : "\"");
}

template <class Choice, std::size_t Count = 2>
using Words = std::array<std::pair<std::string_view, Choice>, Count>;

constexpr Words<AngleUnit> angleWords{{{"degrees", AngleUnit::Degrees}, {"radians", AngleUnit::Radians}}};
constexpr Words<RoundAxis> axisWords{{{"y", RoundAxis::Y}, {"x", RoundAxis::X}}};
constexpr Words<TerrainOrder> orderWords{{{"zx", TerrainOrder::Zx}, {"xz", TerrainOrder::Xz}}};
constexpr Words<RayResult> rayWords{{{"flag", RayResult::Flag}, {"body", RayResult::Body}}};
constexpr Words<TireFlags> tireWords{{{"holds", TireFlags::Holds}, {"lost", TireFlags::Lost}}};
constexpr Words<EraRule, 3> capsuleWords{
    {{"auto", EraRule::ByWorld}, {"straight", EraRule::Original}, {"total", EraRule::Modern}}};
constexpr Words<EraRule, 3> dragWords{
    {{"auto", EraRule::ByWorld}, {"newton", EraRule::Original}, {"rates", EraRule::Modern}}};
constexpr Words<LevelSides> sideWords{{{"one", LevelSides::One}, {"two", LevelSides::Two}}};
constexpr Words<Simd> simdWords{{{"auto", Simd::Best}, {"sse2", Simd::Sse2}}};

template <auto Member, const auto& Choices>
std::string setWord(Options& options, std::string_view value, const std::string& /*folder*/) {
    std::string problem = "is unknown: use ";
    for (std::size_t i = 0; i < Choices.size(); ++i) {
        if (Choices[i].first == lowerCase(value)) {
            options.*Member = Choices[i].second;
            return {};
        }
        problem.append(i == 0 ? "" : i + 1 < Choices.size() ? ", " : " or ").append(Choices[i].first);
    }
    return problem;
}

template <auto Member, const auto& Choices>
constexpr OptionAccess wordOption(std::string_view name) {
    return {name, setWord<Member, Choices>, [](const Options& options) {
                const auto isSet = [&](const auto& word) { return word.second == options.*Member; };
                return std::string(std::ranges::find_if(Choices, isSet)->first);
            }};
}

std::string setThreads(Options& options, std::string_view value, const std::string& /*folder*/) {
    constexpr int maxThreads = 16;
    int count = 0;
    const char* end = value.data() + value.size();
    const bool isCount =
        std::from_chars(value.data(), end, count).ptr == end && count >= 1 && count <= maxThreads;
    if (!isCount && lowerCase(value) != "auto")
        return "is unknown: use auto or 1 to " + std::to_string(maxThreads);
    options.threads = count;
    return {};
}

std::string getThreads(const Options& options) {
    return options.threads == 0 ? "auto" : std::to_string(options.threads);
}

/// Tried at once, while there is still someone to tell. In full, because games change their current folder.
std::string setLog(Options& options, std::string_view value, const std::string& folder) {
    std::string path = value.empty() ? "" : absolutePath(std::string(value), folder);
    if (!path.empty() && !appendText(path, "")) return "is not a file that can be written";
    options.logPath = std::move(path);
    return {};
}

constexpr std::array optionTable{
    wordOption<&Options::jointAngles, angleWords>("joint_angles"),
    wordOption<&Options::roundAxis, axisWords>("round_axis"),
    wordOption<&Options::terrainOrder, orderWords>("terrain_order"),
    wordOption<&Options::rayResult, rayWords>("ray_result"),
    wordOption<&Options::tireFlags, tireWords>("tire_flags"),
    wordOption<&Options::capsuleHeight, capsuleWords>("capsule_height"),
    wordOption<&Options::waterDrag, dragWords>("water_drag"),
    wordOption<&Options::levelSides, sideWords>("level_sides"),
    OptionAccess{"threads", setThreads, getThreads},
    wordOption<&Options::simd, simdWords>("simd"),
    OptionAccess{"log", setLog, [](const Options& options) { return options.logPath; }},
};

const OptionAccess* findOption(std::string_view name) {
    const auto* found = std::ranges::find(optionTable, lowerCase(trimmed(name)), &OptionAccess::name);
    return found == optionTable.end() ? nullptr : found;
}

std::string unknownOption(std::string_view name) {
    std::string known;
    for (const OptionAccess& option : optionTable)
        known.append(known.empty() ? "" : ", ").append(option.name);
    return "name " + inQuotes(trimmed(name)) + " is unknown: the options are " + known;
}

}  // namespace

std::string setOption(Options& options, std::string_view name, std::string_view value,
                      const std::string& folder) {
    const OptionAccess* option = findOption(name);
    if (option == nullptr) return unknownOption(name);
    const std::string problem = option->set(options, trimmed(value), folder);
    if (problem.empty()) return {};
    return "value " + inQuotes(trimmed(value)) + " of " + std::string(option->name) + " " + problem;
}

std::string getOption(const Options& options, std::string_view name, std::string& value) {
    const OptionAccess* option = findOption(name);
    if (option == nullptr) return unknownOption(name);
    value = option->get(options);
    return {};
}

std::string setOptionsFromIni(Options& options, std::string_view bytes, const std::string& folder) {
    std::string problems;
    for (const IniLine& line : parseIni(bytes)) {
        const std::string problem = line.value ? setOption(options, line.name, *line.value, folder)
                                               : inQuotes(line.name) + " is not of the form name = value";
        if (problem.empty()) continue;
        problems += (problems.empty() ? "line " : "; line ") + std::to_string(line.number) + ": " + problem;
    }
    return problems;
}

}  // namespace nwphx
