#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace nwphx {

/// A set of a Pool's ids, which lists them in the order that the items have in memory.
template <class Id>
class IdSet {
public:
    /// Makes room for the ids below `count`. Nothing else allocates.
    void reserve(std::size_t count) {
        if (words_.size() * bits < count) words_.resize(2 * count / bits + 1);
    }

    void insert(Id id) { words_[index(id) / bits] |= 1U << (index(id) % bits); }
    void erase(Id id) { words_[index(id) / bits] &= ~(1U << (index(id) % bits)); }
    [[nodiscard]] bool contains(Id id) const {
        return (words_[index(id) / bits] >> (index(id) % bits) & 1U) != 0;
    }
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

    std::vector<std::uint32_t> words_;
};

}  // namespace nwphx
