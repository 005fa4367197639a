#include "api/options.hpp"

#include <array>
#include <charconv>

#include "api/ini.hpp"
#include "api/refusal.hpp"
#include "api/text.hpp"
#include "base/platform.hpp"

namespace nwphx {
namespace {

/// One `name = value`, as it was written.
struct Setting {
    std::string_view name;
    std::string_view value;
    const std::string& folder;
};

std::string inQuotes(std::string_view text) {
    constexpr std::size_t mostShown = 260;
    std::string shown(text.substr(0, mostShown));
    std::replace(shown.begin(), shown.end(), '\0', '?');
    return '"' + shown + (text.size() > mostShown ? "...\"" : "\"");
}

[[noreturn]] void refuseValue(const Setting& setting, const std::string& cause) {
    refuse("value " + inQuotes(setting.value) + " of " + lowerCase(setting.name), cause);
}

template <class Choice>
struct Word {
    const char* text;
    Choice choice;
};

template <class Choice>
void choose(Choice& option, const Setting& setting, Word<Choice> first, Word<Choice> second) {
    const std::string word = lowerCase(setting.value);
    if (word != first.text && word != second.text) {
        refuseValue(setting, std::string("is unknown: use ") + first.text + " or " + second.text);
    }
    option = word == first.text ? first.choice : second.choice;
}

int threadCountIn(const Setting& setting) {
    constexpr int mostThreads = 16;
    if (lowerCase(setting.value) == "auto") return 0;
    int count = 0;
    const char* end = setting.value.data() + setting.value.size();
    if (std::from_chars(setting.value.data(), end, count).ptr != end || count < 1 || count > mostThreads) {
        refuseValue(setting, "is unknown: use auto or 1 to " + std::to_string(mostThreads));
    }
    return count;
}

/// Tried at once, while there is still someone to tell. In full, because games change their current folder.
std::string logPathIn(const Setting& setting) {
    if (setting.value.empty()) return {};
    std::string path = absolutePath(std::string(setting.value), setting.folder);
    if (!appendText(path, "")) refuseValue(setting, "is not a file that can be written");
    return path;
}

struct OptionSetter {
    std::string_view name;
    void (*set)(Options&, const Setting&);
};

// clang-format off
constexpr std::array<OptionSetter, 8> optionSetters{{
    {"joint_angles", [](Options& options, const Setting& setting) {
        choose(options.jointAngles, setting, {"degrees", AngleUnit::Degrees}, {"radians", AngleUnit::Radians});
    }},
    {"round_axis", [](Options& options, const Setting& setting) {
        choose(options.roundAxis, setting, {"y", RoundAxis::Y}, {"x", RoundAxis::X});
    }},
    {"terrain_order", [](Options& options, const Setting& setting) {
        choose(options.terrainOrder, setting, {"zx", TerrainOrder::Zx}, {"xz", TerrainOrder::Xz});
    }},
    {"ray_result", [](Options& options, const Setting& setting) {
        choose(options.rayResult, setting, {"flag", RayResult::Flag}, {"body", RayResult::Body});
    }},
    {"tire_flags", [](Options& options, const Setting& setting) {
        choose(options.tireFlags, setting, {"holds", TireFlags::Holds}, {"lost", TireFlags::Lost});
    }},
    {"threads", [](Options& options, const Setting& setting) { options.threads = threadCountIn(setting); }},
    {"simd", [](Options& options, const Setting& setting) {
        choose(options.simd, setting, {"auto", Simd::Best}, {"sse2", Simd::Sse2});
    }},
    {"log", [](Options& options, const Setting& setting) { options.logPath = logPathIn(setting); }},
}};
// clang-format on

}  // namespace

void setOption(Options& options, std::string_view name, std::string_view value, const std::string& folder) {
    const Setting setting{trimmed(name), trimmed(value), folder};
    const std::string wanted = lowerCase(setting.name);
    std::string known;
    for (const OptionSetter& setter : optionSetters) {
        if (setter.name == wanted) return setter.set(options, setting);
        known.append(known.empty() ? "" : ", ").append(setter.name);
    }
    refuse("name " + inQuotes(setting.name), "is unknown: the options are " + known);
}

std::string setOptionsFromIni(Options& options, std::string_view bytes, const std::string& folder) {
    std::string problems;
    for (const IniLine& line : parseIni(bytes)) {
        try {
            if (!line.value) refuse(inQuotes(line.name), "is not of the form name = value");
            setOption(options, line.name, *line.value, folder);
        } catch (const Refusal& refusal) {
            problems += (problems.empty() ? "line " : "; line ") + std::to_string(line.number) + ": " +
                        refusal.what();
        }
    }
    return problems;
}

}  // namespace nwphx
