#include "api/errors.hpp"

#include <algorithm>
#include <utility>

#include "base/platform.hpp"

namespace nwphx {
namespace {

/// FNV-1a over the letters that are not in `ignored`.
std::uint32_t hashOfText(std::string_view text, std::string_view ignored) {
    std::uint32_t hash = 2166136261U;
    for (const char letter : text) {
        if (ignored.find(letter) != std::string_view::npos) continue;
        hash = (hash ^ static_cast<unsigned char>(letter)) * 16777619U;
    }
    return hash;
}

bool isMilestone(std::uint32_t count) {
    while (count > 10 && count % 10 == 0) count /= 10;
    return count == 10;
}

}  // namespace

RepeatFilter::Verdict RepeatFilter::judge(std::string_view message) noexcept {
    const std::uint32_t hash = hashOfText(message, "-0123456789");
    Kind& kind = *std::find_if(kinds_.begin(), kinds_.end() - 1,
                               [&](const Kind& known) { return known.count == 0 || known.hash == hash; });
    kind.hash = hash;
    if (kind.count < UINT32_MAX) ++kind.count;

    const std::uint32_t messageHash = hashOfText(message, "");
    const bool repeats = std::exchange(kind.latestMessageHash, messageHash) == messageHash;
    if (isMilestone(kind.count)) return {true, kind.count};
    return {kind.count < 10 && !repeats, 0};
}

void Errors::report(std::string_view source, std::string_view message, const std::string& logPath) noexcept {
    latest_ = {};
    latest_ << source << ": " << message;
    const RepeatFilter::Verdict verdict = repeats_.judge(latest_.letters());
    if (!verdict.passes) return;

    Message line = latest_;
    if (verdict.milestone != 0) line << " (" << verdict.milestone << " of this kind so far)";
    line << "\n";
    writeDebugOutput(line.letters());
    try {
        if (!logPath.empty()) appendText(logPath, line.letters());
    } catch (const std::bad_alloc&) {
        writeDebugOutput("nwphx: out of memory, so the log misses that error\n");
    }
}

const char* Errors::take() noexcept {
    taken_ = std::exchange(latest_, {});
    return taken_.letters();
}

}  // namespace nwphx
