#include "solver/articulations/block_ldlt.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <functional>

namespace nwphx {
namespace {

/// Calls `task.operator()<size>()`, so that loops over a node's unknowns are unrolled.
template <class Task>
void withConstantSize(int size, const Task& task) {
    static_assert(BlockLdlt::maxNodeSize == 8);
    switch (size) {
        case 1:
            return task.template operator()<1>();
        case 2:
            return task.template operator()<2>();
        case 3:
            return task.template operator()<3>();
        case 4:
            return task.template operator()<4>();
        case 5:
            return task.template operator()<5>();
        case 6:
            return task.template operator()<6>();
        case 7:
            return task.template operator()<7>();
        case 8:
            return task.template operator()<8>();
        default:
            assert(size == 0);
    }
}

template <int Size>
[[gnu::always_inline]] inline double dotProduct(const double* a, const double* b) {
    double sum = a[0] * b[0];
#pragma GCC unroll 8
    for (int i = 1; i < Size; ++i) sum += a[i] * b[i];
    return sum;
}

}  // namespace

void BlockLdlt::connect(int a, int b) {
    if (std::ranges::find(neighbours_[a], b) != neighbours_[a].end()) return;
    neighbours_[a].push_back(b);
    neighbours_[b].push_back(a);
}

bool BlockLdlt::analyse(std::span<const int> maxSizes, std::span<const std::pair<int, int>> edges,
                        int maxWork) {
    const auto count = static_cast<int>(maxSizes.size());
    if (std::ssize(neighbours_) < count) neighbours_.resize(count);
    for (int i = 0; i < count; ++i) neighbours_[i].clear();
    for (const auto& [a, b] : edges) connect(a, b);

    const auto degreeOf = [&](int node) { return static_cast<int>(neighbours_[node].size()); };
    const auto enqueue = [&](int node) {
        queue_.emplace_back(degreeOf(node), node);
        std::ranges::push_heap(queue_, std::greater<>());
    };
    queue_.clear();
    nodes_.clear();
    order_.clear();
    later_.clear();
    placeOf_.assign(count, -1);
    for (int i = 0; i < count; ++i) enqueue(i);

    std::size_t unknowns = 0;
    std::size_t values = 0;
    while (std::ssize(order_) < count) {
        std::ranges::pop_heap(queue_, std::greater<>());
        const auto [degree, node] = queue_.back();
        queue_.pop_back();
        if (placeOf_[node] >= 0 || degree != degreeOf(node)) continue;
        maxWork -= (degree + 1) * (degree + 2) / 2;
        if (maxWork < 0) return false;

        placeOf_[node] = static_cast<int>(order_.size());
        order_.push_back(node);
        const auto begin = static_cast<int>(later_.size());
        nodes_.push_back({.laterBegin = begin, .laterEnd = begin + degree});
        const std::vector<int>& around = neighbours_[node];
        int height = maxSizes[node];
        for (int i = 0; i < degree; ++i) {
            later_.push_back(around[i]);
            height += maxSizes[around[i]];
            std::erase(neighbours_[around[i]], node);
            for (int j = 0; j < i; ++j) connect(around[i], around[j]);
        }
        for (const int neighbour : around) enqueue(neighbour);
        unknowns += maxSizes[node];
        values += height * maxSizes[node];
    }

    for (int& node : later_) node = placeOf_[node];
    for (const Node& node : nodes_)
        std::sort(later_.begin() + node.laterBegin, later_.begin() + node.laterEnd);
    values_.resize(values);
    inversePivots_.resize(unknowns);
    return true;
}

void BlockLdlt::resize(std::span<const int> sizes) {
    assert(sizes.size() == nodes_.size());
    int unknowns = 0;
    int values = 0;
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
        int height = sizes[i];
        for (const int later : laterOf(nodes_[i])) height += sizes[later];
        nodes_[i].size = sizes[i];
        nodes_[i].first = std::exchange(unknowns, unknowns + sizes[i]);
        nodes_[i].panel = std::exchange(values, values + height * sizes[i]);
    }
    assert(unknowns <= std::ssize(inversePivots_) && values <= std::ssize(values_));
}

void BlockLdlt::eliminate() {
    maxPivotLoss_ = 1;
    for (const Node& node : nodes_) withConstantSize(node.size, [&]<int Size> { eliminateNode<Size>(node); });
}

template <int Size>
void BlockLdlt::eliminateNode(const Node& node) {
    double* const own = values_.data() + node.panel;
    double* const inverse = inversePivots_.data() + node.first;
    std::array<double, Size> pivots;
    std::array<double, Size> scaled;  // a row of L D

    // Turns the first entries of a row of A into those of L.
    const auto reduce = [&](double* row, int count) __attribute__((always_inline)) {
#pragma GCC unroll 8
        for (int j = 0; j < count; ++j) {
            double entry = row[j];
#pragma GCC unroll 8
            for (int k = 0; k < j; ++k) entry -= scaled[k] * own[j * Size + k];
            scaled[j] = entry;
            row[j] = entry * inverse[j];
        }
    };
#pragma GCC unroll 8
    for (int i = 0; i < Size; ++i) {
        double* const row = own + i * Size;
        reduce(row, i);
        double pivot = row[i];
#pragma GCC unroll 8
        for (int k = 0; k < i; ++k) pivot -= scaled[k] * row[k];
        const double diagonal = inverse[i];
        pivots[i] = std::max(pivot, floorShare_ * diagonal);
        inverse[i] = pivots[i] > 0 ? 1 / pivots[i] : 0;
        maxPivotLoss_ = std::max(maxPivotLoss_, diagonal * inverse[i]);
    }
    double* row = own + Size * Size;
    for (const int later : laterOf(node)) {
        for (int i = 0; i < nodes_[later].size; ++i, row += Size) reduce(row, Size);
    }
    updateLaterNodes<Size>(node, pivots.data());
}

// Subtracts L D L^T: the Schur complement.
template <int Size>
void BlockLdlt::updateLaterNodes(const Node& node, const double* pivots) {
    const std::span<const int> later = laterOf(node);
    const double* columnSource = values_.data() + node.panel + Size * Size;
    std::array<double, maxNodeSize * Size> scaled;
    for (std::size_t first = 0; first < later.size(); ++first) {
        const Node& column = nodes_[later[first]];
        const int width = column.size;
        for (int j = 0; j < width; ++j) {
#pragma GCC unroll 8
            for (int k = 0; k < Size; ++k) scaled[j * Size + k] = columnSource[j * Size + k] * pivots[k];
        }

        const double* source = columnSource;
        double* target = values_.data() + column.panel;
        for (int i = 0; i < width; ++i, source += Size, target += width) {
            for (int j = 0; j <= i; ++j) target[j] -= dotProduct<Size>(source, &scaled[j * Size]);
        }
        columnSource = source;

        // The fill-in has made the rest of this node's later neighbours the column's too.
        const int* below = laterOf(column).data();
        for (const int row : later.subspan(first + 1)) {
            for (; *below != row; ++below) target += nodes_[*below].size * width;
            ++below;
            for (int i = 0; i < nodes_[row].size; ++i, source += Size, target += width) {
                for (int j = 0; j < width; ++j) target[j] -= dotProduct<Size>(source, &scaled[j * Size]);
            }
        }
    }
}

void BlockLdlt::solve(std::span<double> b) const {
    for (const Node& node : nodes_)
        withConstantSize(node.size, [&]<int Size> { substituteForward<Size>(node, b.data()); });
    std::for_each(nodes_.rbegin(), nodes_.rend(), [&](const Node& node) {
        withConstantSize(node.size, [&]<int Size> { substituteBack<Size>(node, b.data()); });
    });
}

template <int Size>
void BlockLdlt::substituteForward(const Node& node, double* x) const {
    const double* row = values_.data() + node.panel;
    std::array<double, Size> own;
#pragma GCC unroll 8
    for (int i = 0; i < Size; ++i, row += Size) {
        own[i] = x[node.first + i];
#pragma GCC unroll 8
        for (int k = 0; k < i; ++k) own[i] -= row[k] * own[k];
        x[node.first + i] = own[i] * inversePivots_[node.first + i];
    }
    for (const int index : laterOf(node)) {
        const Node& later = nodes_[index];
        for (int i = 0; i < later.size; ++i, row += Size)
            x[later.first + i] -= dotProduct<Size>(row, own.data());
    }
}

template <int Size>
void BlockLdlt::substituteBack(const Node& node, double* x) const {
    const double* const block = values_.data() + node.panel;
    const double* row = block + Size * Size;
    std::array<double, Size> own;
#pragma GCC unroll 8
    for (int k = 0; k < Size; ++k) own[k] = x[node.first + k];
    for (const int index : laterOf(node)) {
        const Node& later = nodes_[index];
        for (int i = 0; i < later.size; ++i, row += Size) {
#pragma GCC unroll 8
            for (int k = 0; k < Size; ++k) own[k] -= row[k] * x[later.first + i];
        }
    }
#pragma GCC unroll 8
    for (int i = Size - 1; i >= 0; --i) {
        x[node.first + i] = own[i];
#pragma GCC unroll 8
        for (int k = 0; k < i; ++k) own[k] -= block[i * Size + k] * own[i];
    }
}

}  // namespace nwphx
