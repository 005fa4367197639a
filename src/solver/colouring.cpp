#include "solver/colouring.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace nwphx {
namespace {

/// What finds all 32 colours taken gets this one, and a batch to itself.
constexpr int overflowColour = 32;

}  // namespace

void Colouring::arrange(std::span<const Link> links, int bodyCount) {
    coloursOfBody_.assign(bodyCount, 0);
    keys_.resize(links.size());
    order_.resize(links.size());

    std::array<int, (overflowColour + 1) * kindCount + 1> starts{};
    for (std::size_t i = 0; i < links.size(); ++i) {
        const Link& link = links[i];
        const int colour = std::countr_one(coloursOfBody_[link.a] | coloursOfBody_[link.b]);
        if (colour != overflowColour) {
            coloursOfBody_[link.a] |= 1U << colour;
            coloursOfBody_[link.b] |= 1U << colour;
            coloursOfBody_[stillBody] = 0;
        }
        keys_[i] = static_cast<std::uint16_t>(colour * kindCount + link.kind);
        ++starts[keys_[i] + 1];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());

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

    for (std::size_t i = 0; i < links.size(); ++i) order_[starts[keys_[i]]++] = static_cast<int>(i);

    // Within a colour any order gives the same result. In this one, a thread meets the same bodies in each
    // colour.
    for (Batch& batch : batches_)
        batch.body = std::max(links[order_[batch.start]].a, links[order_[batch.start]].b);
    for (std::size_t i = 1; i < colourStarts_.size(); ++i) {
        std::ranges::sort(batches_.begin() + colourStarts_[i - 1], batches_.begin() + colourStarts_[i], {},
                          &Batch::body);
    }
}

}  // namespace nwphx
