// Lines for a game to draw over its scene, and the times of a step's stages.
#include <cstring>

#include "api/call.hpp"
#include "nwphx.h"
#include "world/debug/debug_lines.hpp"

using namespace nwphx;

namespace {

constexpr std::size_t floatsInDebugLine = 7;

DebugParts debugPartsFrom(Call& call, IntArgument parts) {
    const auto bits = static_cast<unsigned>(call.integer(parts, 0, 7));
    return {.shapes = (bits & 1U) != 0, .contacts = (bits & 2U) != 0, .joints = (bits & 4U) != 0};
}

/// The bank may be unaligned.
void writeDebugLines(std::span<const DebugLine> lines, void* bank) {
    auto* next = static_cast<std::byte*>(bank);
    for (const auto& [from, to, kind] : lines) {
        const std::array<float, floatsInDebugLine> floats = {
            from.x(), from.y(), from.z(), to.x(), to.y(), to.z(), static_cast<float>(kind)};
        std::memcpy(next, floats.data(), sizeof floats);
        next += sizeof floats;
    }
}

/// With four decimals, and a point in any locale.
std::string millisecondsText(double seconds) {
    const auto units = static_cast<std::uint64_t>(seconds * 1e7);
    return std::to_string(units / 10000) + '.' + std::to_string(10000 + units % 10000).substr(1);
}

}  // namespace

int NWPHX_CALL phDebugGetLines(float* lines, int maxLines, int parts, float x, float y, float z,
                               float radius) {
    Call call(__func__);
    const auto room = static_cast<std::size_t>(call.integer(ARG(maxLines), 0, limits::debugLines));
    call.writable(ARG(lines), floatsInDebugLine * room);
    const DebugParts shown = debugPartsFrom(call, ARG(parts));
    DebugDraw draw{call.point(ARG(x), ARG(y), ARG(z)), call.nonNegative(ARG(radius)), room};
    return call.run([&](const World& world) {
        drawWorld(world, shown, draw);
        writeDebugLines(draw.lines, lines);
        return static_cast<int>(draw.lines.size());
    });
}

const char* NWPHX_CALL phDebugGetProfile() {
    Call call(__func__);
    call.run([](Scene& scene) {
        const double secondsPerTick = scene.tickRate.secondsPerTick();
        scene.profileText.clear();
        for (std::size_t i = 0; i < stageNames.size(); ++i) {
            const double seconds = secondsPerTick * static_cast<double>(scene.stepper.profile.ticks[i]);
            scene.profileText += std::string(stageNames[i]) + ' ' + millisecondsText(seconds) + '\n';
        }
    });
    return call.accepted() ? call.scene().profileText.c_str() : "";
}
