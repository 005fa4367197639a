#pragma once

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstdint>
#include <vector>

namespace nwphx {

/// A bit set of a Pool's ids, which lists them in the order that the items have in memory.
template <class Id>
class IdSet {
public:
    /// Makes room for the ids below `count`. Nothing else allocates.
    void reserve(std::size_t count) {
        if (words_.size() * bits < count) words_.resize(2 * count / bits + 1);
    }

    void insert(Id id) { words_[wordOf(id)] |= 1U << (index(id) % bits); }
    void erase(Id id) { words_[wordOf(id)] &= ~(1U << (index(id) % bits)); }
    [[nodiscard]] bool contains(Id id) const { return (words_[wordOf(id)] >> (index(id) % bits) & 1U) != 0; }
    void clear() { std::ranges::fill(words_, 0); }

    void list(std::vector<Id>& ids) const {
        ids.clear();
        for (std::uint32_t word = 0; word < words_.size(); ++word) {
            for (std::uint32_t rest = words_[word]; rest != 0; rest &= rest - 1) {
                ids.push_back(static_cast<Id>(word * bits + std::countr_zero(rest)));
            }
        }
    }

private:
    static constexpr std::uint32_t bits = 32;
    static std::uint32_t index(Id id) { return static_cast<std::uint32_t>(id); }
    [[nodiscard]] std::uint32_t wordOf(Id id) const {
        assert(index(id) / bits < words_.size());
        return index(id) / bits;
    }

    std::vector<std::uint32_t> words_;
};

}  // namespace nwphx
