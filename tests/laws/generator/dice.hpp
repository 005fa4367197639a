#pragma once

#include <cstdint>
#include <initializer_list>
#include <random>

#include "laws/scene/geometry.hpp"

namespace nwphx::laws {

/// To three digits, so that a printed scene is easy to read.
inline double rounded(double value) {
    if (std::abs(value) < 1e-12) return 0;
    double factor = 1;
    while (std::abs(value) * factor < 100) factor *= 10;
    return std::round(value * factor) / factor;
}

inline Vec rounded(const Vec& v) {
    return {rounded(v.x), rounded(v.y), rounded(v.z)};
}

/// Places are rounded to a fixed grid instead, which moves them by less than this.
inline constexpr double gridStep = 0.001;

inline Vec onGrid(const Vec& v) {
    return Vec{std::round(v.x / gridStep), std::round(v.y / gridStep), std::round(v.z / gridStep)} * gridStep;
}

/// Numbers that are the same with every compiler, as those of the standard distributions are not. The order
/// in which operands and arguments are evaluated is not, so throw once in a statement, or within braces.
class Dice {
public:
    explicit Dice(std::uint32_t seed) : engine_(seed) {}

    /// Both ends included.
    int whole(int low, int high) { return low + static_cast<int>(engine_() % (high - low + 1)); }
    bool chance(double share) { return fraction() < share; }
    double sign() { return chance(0.5) ? 1 : -1; }
    double between(double low, double high) { return rounded(low + (high - low) * fraction()); }

    /// Log-uniform: each bit of the exponent is a square root of the one before.
    double spread(double low, double high) {
        double value = low;
        double factor = high / low;
        for (int bit = 0; bit < 10; ++bit) {
            factor = std::sqrt(factor);
            if (chance(0.5)) value *= factor;
        }
        return rounded(value);
    }

    template <class Item>
    Item among(std::initializer_list<Item> items) {
        return items.begin()[whole(0, static_cast<int>(items.size()) - 1)];
    }

    Vec inCube(double half) { return {between(-half, half), between(-half, half), between(-half, half)}; }

    Vec direction() {
        Vec point = inCube(1);
        while (length(point) > 1 || length(point) < 0.1) point = inCube(1);
        return unit(point);
    }

private:
    double fraction() { return static_cast<double>(engine_()) * 0x1p-32; }

    std::mt19937 engine_;
};

}  // namespace nwphx::laws
