#include "solver/colouring.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace nwphx {
namespace {

constexpr int colourCount = 32;

}  // namespace

void Colouring::arrange(std::span<const Edge> edges, int bodyCount) {
    coloursOfBody_.assign(bodyCount, 0);
    keys_.resize(edges.size());
    order_.resize(edges.size());
    overflow_.clear();
    batches_.clear();
    colourStarts_.clear();

    // A counting sort by colour and kind. Colours come into use in order.
    std::array<int, colourCount * kindCount + 1> starts;
    starts[0] = 0;
    int colours = 0;
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const Edge& edge = edges[i];
        assert(edge.a >= 0 && edge.a < bodyCount && edge.b >= 0 && edge.b < bodyCount);
        assert(edge.a != edge.b || edge.a == fixedBody);
        assert(edge.kind >= 0 && edge.kind < kindCount);
        const int colour = std::countr_one(coloursOfBody_[edge.a] | coloursOfBody_[edge.b]);
        keys_[i] = colour * kindCount + edge.kind;
        if (colour == colourCount) {
            overflow_.push_back(static_cast<int>(i));
            continue;
        }
        if (colour == colours) std::fill_n(&starts[colours++ * kindCount + 1], kindCount, 0);
        coloursOfBody_[edge.a] |= 1U << colour;
        coloursOfBody_[edge.b] |= 1U << colour;
        coloursOfBody_[fixedBody] = 0;
        ++starts[keys_[i] + 1];
    }
    std::partial_sum(starts.begin(), starts.begin() + colours * kindCount + 1, starts.begin());

    for (int colour = 0; colour < colours; ++colour) {
        colourStarts_.push_back(batchCount());
        const int end = starts[(colour + 1) * kindCount];
        for (int start = starts[colour * kindCount]; start < end; start += batchWidth)
            batches_.push_back({start, std::min(batchWidth, end - start), 0});
    }
    colourStarts_.push_back(batchCount());
    for (std::size_t i = 0; i < edges.size(); ++i) {
        if (keys_[i] < colourCount * kindCount) order_[starts[keys_[i]]++] = static_cast<int>(i);
    }

    // Within a colour any order gives the same result. In this one, a thread meets the same bodies in each
    // colour.
    for (Batch& batch : batches_)
        batch.body = std::max(edges[order_[batch.start]].a, edges[order_[batch.start]].b);
    for (std::size_t i = 1; i < colourStarts_.size(); ++i) {
        std::ranges::sort(batches_.begin() + colourStarts_[i - 1], batches_.begin() + colourStarts_[i], {},
                          &Batch::body);
    }
    if (!overflow_.empty()) arrangeOverflow(edges, static_cast<int>(edges.size() - overflow_.size()));
}

// List scheduling: what has found all colours taken goes into the first batch with room after those that its
// bodies are in. `first` is its place in the order.
void Colouring::arrangeOverflow(std::span<const Edge> edges, int first) {
    const int firstBatch = batchCount();
    nextBatchOfBody_.assign(coloursOfBody_.size(), firstBatch);
    int firstOpen = firstBatch;
    const auto withRoomFrom = [&](int batch) {
        while (batch < batchCount() && batches_[batch].count == batchWidth) ++batch;
        return batch;
    };
    for (const int i : overflow_) {
        const Edge& edge = edges[i];
        firstOpen = withRoomFrom(firstOpen);
        keys_[i] = withRoomFrom(std::max({firstOpen, nextBatchOfBody_[edge.a], nextBatchOfBody_[edge.b]}));
        if (keys_[i] == batchCount()) batches_.push_back({0, 0, 0});
        ++batches_[keys_[i]].count;
        nextBatchOfBody_[edge.a] = nextBatchOfBody_[edge.b] = keys_[i] + 1;
        nextBatchOfBody_[fixedBody] = firstBatch;
    }
    for (Batch& batch : std::span(batches_).subspan(firstBatch))
        batch.start = std::exchange(first, first + std::exchange(batch.count, 0));
    for (const int i : overflow_) {
        Batch& batch = batches_[keys_[i]];
        order_[batch.start + batch.count++] = i;
    }
}

}  // namespace nwphx
