#pragma once

#include <string>
#include <string_view>

#include "shapes/primitives.hpp"
#include "solver/solver.hpp"

namespace nwphx {

enum class AngleUnit { Degrees, Radians };
enum class TerrainOrder { Zx, Xz };  ///< Zx: the height at (x, z) is element z * size + x
enum class RayResult { Flag, Body };
enum class TireFlags { Holds, Lost };
enum class LevelSides { One, Two };

/// For a rule in which an old game's world differs from a new one's.
enum class EraRule { ByWorld, Original, Modern };

/// What a game or its player may choose, mostly where the original library's behaviour is unknown.
struct Options {
    AngleUnit jointAngles = AngleUnit::Degrees;
    RoundAxis roundAxis = RoundAxis::Y;
    TerrainOrder terrainOrder = TerrainOrder::Zx;
    RayResult rayResult = RayResult::Flag;
    TireFlags tireFlags = TireFlags::Holds;
    EraRule capsuleHeight = EraRule::ByWorld;  ///< Original: the straight part, without the caps
    EraRule waterDrag = EraRule::ByWorld;      ///< Original: Newton's fixed drag
    LevelSides levelSides = LevelSides::One;
    int threads = 0;  ///< 0 is automatic
    Simd simd = Simd::Best;
    std::string logPath;  ///< absolute, or empty for no log
};

/// Sets one option, or returns why it cannot. A relative log file lies in `folder`, or if that is empty in
/// the current one.
[[nodiscard]] std::string setOption(Options& options, std::string_view name, std::string_view value,
                                    const std::string& folder = {});

/// Puts an option's value into `value`, as `setOption` takes it, or returns why it cannot.
[[nodiscard]] std::string getOption(const Options& options, std::string_view name, std::string& value);

/// Sets each option that an ini file in `folder` gives well, and returns what is wrong with its other lines.
std::string setOptionsFromIni(Options& options, std::string_view bytes, const std::string& folder);

}  // namespace nwphx
