#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "shapes/shape.hpp"

namespace nwphx {

/// Games make many bodies of a few shapes. Sharing those saves memory, cache and the time to build them.
class RecentShapes {
public:
    using Maker = ShapePtr (*)(std::span<const Vec3> numbers);

    /// `make(numbers)`, or what that gave before if a body still has it.
    ShapePtr find(Maker make, std::span<const Vec3> numbers) {
        if (numbers.size() > maxNumbers) return make(numbers);
        for (const Entry& entry : entries_) {
            if (entry.make != make || !std::ranges::equal(entry.numbers, numbers)) continue;
            if (ShapePtr shape = entry.shape.lock()) return shape;
        }
        ShapePtr shape = make(numbers);
        entries_[next_] = {make, {numbers.begin(), numbers.end()}, shape};
        next_ = (next_ + 1) % entries_.size();
        return shape;
    }

private:
    static constexpr std::size_t maxNumbers = 1024;

    struct Entry {
        Maker make = nullptr;
        std::vector<Vec3> numbers;
        std::weak_ptr<const Shape> shape;
    };

    std::array<Entry, 16> entries_;
    std::size_t next_ = 0;
};

}  // namespace nwphx
