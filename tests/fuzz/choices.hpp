#pragma once

#include <bit>
#include <cstdint>
#include <random>
#include <string>
#include <string_view>

namespace nwphx::test {

/// Reads bytes, a fuzzer's or seeded ones, as a series of choices. Past their end each choice is the first.
class Choices {
public:
    explicit Choices(std::string_view bytes) : bytes_(bytes) {}

    [[nodiscard]] bool areSpent() const { return bytes_.empty(); }

    /// `count` is at most 65,536.
    int below(std::size_t count) { return static_cast<int>(take(count > 256 ? 2 : 1) % count); }
    bool oneIn(std::size_t count) { return below(count) == static_cast<int>(count) - 1; }

    template <class List>
    auto among(const List& list) {
        return list[below(std::size(list))];
    }

    /// One of 256 even steps from `low` up to `high`: round numbers, so that things often line up exactly.
    float between(float low, float high) { return low + (high - low) * static_cast<float>(take(1)) / 256; }

    std::uint32_t anyBits() { return take(4); }
    float anyFloat() { return std::bit_cast<float>(anyBits()); }

private:
    std::uint32_t take(int count) {
        std::uint32_t value = 0;
        for (int i = 0; i < count && !areSpent(); ++i) {
            value |= std::uint32_t{static_cast<unsigned char>(bytes_.front())} << (8 * i);
            bytes_.remove_prefix(1);
        }
        return value;
    }

    std::string_view bytes_;
};

inline std::string seededBytes(std::uint32_t seed, std::size_t count) {
    std::mt19937 engine(seed);
    std::string bytes(count, '\0');
    for (char& byte : bytes) byte = static_cast<char>(engine());
    return bytes;
}

}  // namespace nwphx::test
