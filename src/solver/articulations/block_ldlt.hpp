#pragma once

#include <span>
#include <utility>
#include <vector>

namespace nwphx {

/// Sparse LDL^T factorisation of a symmetric positive definite matrix of small blocks. The matrix is a graph:
/// a node is a few unknowns, and an edge a block that couples two nodes. Only `analyse` allocates.
class BlockLdlt {
public:
    static constexpr int maxNodeSize = 8;

    /// Symbolic factorisation: orders the nodes by minimum degree, and finds the fill-in. Gives up if a
    /// factorisation would take over `maxWork` products of blocks. Edges may be repeated.
    [[nodiscard]] bool analyse(std::span<const int> maxSizes, std::span<const std::pair<int, int>> edges,
                               int maxWork);

    /// The nodes in the order of their elimination. From here on, a node is known by its place in this.
    [[nodiscard]] std::span<const int> order() const { return order_; }

    /// Numbers the unknowns, node by node.
    void resize(std::span<const int> sizes);

    /// `fill(row, column, block)` writes the block of two nodes, row by row. Of a node's own block only the
    /// lower triangle is read. A pivot is kept above `floorShare` of its diagonal entry.
    template <class Fill>
    void factorise(double floorShare, const Fill& fill) {
        floorShare_ = floorShare;
        for (int column = 0; column < static_cast<int>(nodes_.size()); ++column) {
            const Node& node = nodes_[column];
            if (node.size == 0) continue;
            double* block = values_.data() + node.panel;
            fill(column, column, block);
            for (int i = 0; i < node.size; ++i) inversePivots_[node.first + i] = block[i * node.size + i];
            block += node.size * node.size;
            for (const int row : laterOf(node)) {
                fill(row, column, block);
                block += nodes_[row].size * node.size;
            }
        }
        eliminate();
    }

    /// Replaces b with A^-1 b.
    void solve(std::span<double> b) const;

    /// The largest ratio of a diagonal entry to its pivot: an estimate of the condition number.
    [[nodiscard]] double condition() const { return maxPivotLoss_; }

private:
    /// Its panel is its own block, and below that those of its later neighbours.
    struct Node {
        int laterBegin = 0;
        int laterEnd = 0;
        int size = 0;
        int first = 0;  ///< unknown
        int panel = 0;  ///< in `values_`
    };

    [[nodiscard]] std::span<const int> laterOf(const Node& node) const {
        return {later_.data() + node.laterBegin, later_.data() + node.laterEnd};
    }
    void connect(int a, int b);
    void eliminate();
    template <int Size>
    void eliminateNode(const Node& node);
    template <int Size>
    void updateLaterNodes(const Node& node, const double* pivots);
    template <int Size>
    void substituteForward(const Node& node, double* x) const;
    template <int Size>
    void substituteBack(const Node& node, double* x) const;

    std::vector<Node> nodes_;
    std::vector<int> order_;
    std::vector<int> later_;
    std::vector<double> values_;
    std::vector<double> inversePivots_;  ///< before the elimination, the diagonal
    double floorShare_ = 0;
    double maxPivotLoss_ = 1;

    std::vector<std::vector<int>> neighbours_;
    std::vector<std::pair<int, int>> queue_;  ///< a heap of degrees and nodes, some out of date
    std::vector<int> placeOf_;
};

}  // namespace nwphx
