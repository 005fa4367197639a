#include "solver/colouring.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace nwphx {
namespace {

/// What finds all 32 colours taken gets this one, and a batch to itself.
constexpr int overflowColour = 32;

}  // namespace

void Colouring::arrange(std::span<const Edge> edges, int bodyCount) {
    coloursOfBody_.assign(bodyCount, 0);
    keys_.resize(edges.size());
    order_.resize(edges.size());

    std::array<int, (overflowColour + 1) * kindCount + 1> starts{};
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const Edge& edge = edges[i];
        assert(edge.a >= 0 && edge.a < bodyCount && edge.b >= 0 && edge.b < bodyCount);
        assert(edge.a != edge.b || edge.a == fixedBody);
        assert(edge.kind >= 0 && edge.kind < kindCount);
        const int colour = std::countr_one(coloursOfBody_[edge.a] | coloursOfBody_[edge.b]);
        if (colour != overflowColour) {
            coloursOfBody_[edge.a] |= 1U << colour;
            coloursOfBody_[edge.b] |= 1U << colour;
            coloursOfBody_[fixedBody] = 0;
        }
        keys_[i] = static_cast<std::uint16_t>(colour * kindCount + edge.kind);
        ++starts[keys_[i] + 1];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    assert(starts.back() == static_cast<int>(edges.size()));

    batches_.clear();
    colourStarts_.clear();
    for (int colour = 0; colour <= overflowColour; ++colour) {
        const int width = colour == overflowColour ? 1 : batchWidth;
        const int end = starts[(colour + 1) * kindCount];
        if (colour == overflowColour || end > starts[colour * kindCount]) {
            colourStarts_.push_back(static_cast<int>(batches_.size()));
        }
        for (int start = starts[colour * kindCount]; start < end; start += width)
            batches_.push_back({start, std::min(width, end - start), 0});
    }

    for (std::size_t i = 0; i < edges.size(); ++i) order_[starts[keys_[i]]++] = static_cast<int>(i);

    // Within a colour any order gives the same result. In this one, a thread meets the same bodies in each
    // colour.
    for (Batch& batch : batches_)
        batch.body = std::max(edges[order_[batch.start]].a, edges[order_[batch.start]].b);
    for (std::size_t i = 1; i < colourStarts_.size(); ++i) {
        std::ranges::sort(batches_.begin() + colourStarts_[i - 1], batches_.begin() + colourStarts_[i], {},
                          &Batch::body);
    }
}

}  // namespace nwphx
