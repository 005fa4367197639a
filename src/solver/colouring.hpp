#pragma once

#include <cassert>
#include <span>
#include <vector>

#include "solver/kernels/batches.hpp"

namespace nwphx {

/// Greedy colouring of the constraint graph: sorts constraints into batches in which no moving body appears
/// twice.
class Colouring {
public:
    /// Constraints of one kind are kept together, since a batch costs as much as its most expensive lane.
    static constexpr int kindCount = 16;

    struct Edge {
        int a;
        int b;
        int kind;
    };

    /// `edges[i]` describes constraint i. Bodies are below `bodyCount`.
    void arrange(std::span<const Edge> edges, int bodyCount);

    [[nodiscard]] int batchCount() const { return static_cast<int>(batches_.size()); }

    /// The first batch of each colour, and then that of the overflow. The batches of a colour have no moving
    /// body in common; those of the overflow must be solved one after the other.
    [[nodiscard]] std::span<const int> colourStarts() const { return colourStarts_; }

    /// The constraints in the lanes of a batch.
    [[nodiscard]] std::span<const int> batch(int index) const {
        assert(index >= 0 && index < batchCount());
        return std::span(order_).subspan(batches_[index].start, batches_[index].count);
    }

private:
    struct Batch {
        int start;  ///< in `order_`
        int count;
        int body;  ///< one of its first lane
    };

    void arrangeOverflow(std::span<const Edge> edges, int first);

    std::vector<std::uint32_t> coloursOfBody_;
    std::vector<int> keys_;
    std::vector<int> overflow_;
    std::vector<int> nextBatchOfBody_;
    std::vector<int> order_;
    std::vector<Batch> batches_;
    std::vector<int> colourStarts_;
};

}  // namespace nwphx
