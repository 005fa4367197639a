#pragma once

#include <array>
#include <cassert>
#include <cstddef>

namespace nwphx {

/// A vector of bounded size that never allocates: the part of C++26's std::inplace_vector that we need.
template <class Item, std::size_t Capacity>
class InplaceVector {
public:
    void push_back(const Item& item) {
        assert(!full());
        items_[size_++] = item;
    }
    void pop_back() {
        assert(!empty());
        --size_;
    }
    void clear() { size_ = 0; }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] bool full() const { return size_ == Capacity; }

    Item& operator[](std::size_t index) {
        assert(index < size_);
        return items_[index];
    }
    const Item& operator[](std::size_t index) const {
        assert(index < size_);
        return items_[index];
    }
    Item& back() { return (*this)[size_ - 1]; }
    [[nodiscard]] const Item& back() const { return (*this)[size_ - 1]; }
    Item* begin() { return items_.data(); }
    Item* end() { return items_.data() + size_; }
    [[nodiscard]] const Item* begin() const { return items_.data(); }
    [[nodiscard]] const Item* end() const { return items_.data() + size_; }

private:
    std::array<Item, Capacity> items_;
    std::size_t size_ = 0;
};

}  // namespace nwphx
