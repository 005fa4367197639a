// Top-down build by the binned surface area heuristic (SAH): a range is split where the sum of area times
// count over its two parts is smallest. The split is then rounded to a whole number of leaves, so that every
// leaf is full.
#include "shapes/bvh.hpp"

#include <cassert>

#include "base/inplace_vector.hpp"
#include "shapes/tuning.hpp"

namespace nwphx {
namespace {

/// A box in the first three lanes of two registers.
struct LaneBox {
    float4::Value low = float4::splat(infinity);
    float4::Value high = float4::splat(-infinity);

    void extend(float4::Value otherLow, float4::Value otherHigh) {
        low = float4::min(low, otherLow);
        high = float4::max(high, otherHigh);
    }

    [[nodiscard]] double halfArea() const {
        const float4::Value size = high - low;
        return double{size[0]} * size[1] + double{size[2]} * (double{size[0]} + size[1]);
    }
};

struct BvhEntry {
    float4::Stored low;
    std::array<float, 3> high;
    std::uint32_t item;

    /// Twice the centre.
    [[nodiscard]] float key(int axis) const { return low[axis] + high[axis]; }
    [[nodiscard]] float4::Value lowLanes() const { return float4::load(low); }
    [[nodiscard]] float4::Value highLanes() const { return float4::Value{high[0], high[1], high[2], 0}; }
};

struct BvhRange {
    std::span<BvhEntry> entries;
    LaneBox box;
    LaneBox keys;
};

BvhRange measuredRange(std::span<BvhEntry> entries) {
    LaneBox box;
    LaneBox keys;
    for (const BvhEntry& entry : entries) {
        box.extend(entry.lowLanes(), entry.highLanes());
        const float4::Value key = entry.lowLanes() + entry.highLanes();
        keys.extend(key, key);
    }
    return {entries, box, keys};
}

int widestAxis(const LaneBox& box) {
    const float4::Value size = box.high - box.low;
    const int axis = size[1] > size[0] ? 1 : 0;
    return size[2] > size[axis] ? 2 : axis;
}

/// How many entries, counted along `axis`, belong before the cheapest split.
std::size_t sahSplit(const BvhRange& range, int axis) {
    const float first = range.keys.low[axis];
    const float scale = (tuning::bvhSahBins - tuning::bvhSahBinInset) / (range.keys.high[axis] - first);
    std::size_t best = range.entries.size() / 2;
    if (!(scale > 0 && scale < infinity)) return best;

    std::array<LaneBox, tuning::bvhSahBins> boxes;
    std::array<std::size_t, tuning::bvhSahBins> counts{};
    for (const BvhEntry& entry : range.entries) {
        const int bin = std::min(static_cast<int>((entry.key(axis) - first) * scale), tuning::bvhSahBins - 1);
        boxes[bin].extend(entry.lowLanes(), entry.highLanes());
        ++counts[bin];
    }
    std::array<double, tuning::bvhSahBins> areaFrom;
    LaneBox side;
    for (int bin = tuning::bvhSahBins - 1; bin > 0; --bin) {
        side.extend(boxes[bin].low, boxes[bin].high);
        areaFrom[bin] = side.halfArea();
    }
    side = {};
    double minCost = std::numeric_limits<double>::infinity();
    std::size_t before = 0;
    for (int bin = 0; bin + 1 < tuning::bvhSahBins; ++bin) {
        side.extend(boxes[bin].low, boxes[bin].high);
        before += counts[bin];
        const double cost = side.halfArea() * static_cast<double>(before) +
                            areaFrom[bin + 1] * static_cast<double>(range.entries.size() - before);
        if (cost < minCost) {
            minCost = cost;
            best = before;
        }
    }
    return minCost > 0 ? best : range.entries.size() / 2;
}

class BvhBuilder {
public:
    BvhBuilder(std::span<BvhEntry> entries, std::size_t leafSize, std::vector<BvhNode>& nodes)
        : entries_(entries), leafSize_(leafSize), nodes_(nodes) {}

    // NOLINTNEXTLINE(misc-no-recursion): no deeper than Bvh::maxDepth
    std::uint32_t addNode(const BvhRange& range, std::size_t depth) {
        assert(depth < Bvh::maxDepth);
        assert(!range.entries.empty());
        const InplaceVector<BvhRange, 4> parts = quarters(range, depth >= firstEvenDepth);
        const std::size_t index = nodes_.size();
        nodes_.emplace_back();
        for (std::size_t lane = 0; lane < 4; ++lane) {
            const LaneBox box = lane < parts.size() ? parts[lane].box : LaneBox();
            const std::uint32_t child = lane < parts.size() ? addChild(parts[lane], depth + 1) : 0;
            BvhNode& node = nodes_[index];
            node.children[lane] = child;
            for (int axis = 0; axis < 3; ++axis) {
                node.low[axis][lane] = box.low[axis];
                node.high[axis][lane] = box.high[axis];
            }
        }
        return static_cast<std::uint32_t>(index);
    }

private:
    /// From here down ranges are split into equal quarters, of which 16 levels hold any count.
    static constexpr std::size_t firstEvenDepth = Bvh::maxDepth - 17;

    // NOLINTNEXTLINE(misc-no-recursion)
    std::uint32_t addChild(const BvhRange& range, std::size_t depth) {
        if (range.entries.size() > leafSize_) return addNode(range, depth);
        const auto first = static_cast<std::size_t>(range.entries.data() - entries_.data());
        assert(first % leafSize_ == 0);
        return BvhNode::firstLeaf + static_cast<std::uint32_t>(first / leafSize_);
    }

    [[nodiscard]] InplaceVector<BvhRange, 4> quarters(const BvhRange& range, bool evenly) const {
        const auto fewer = [](const BvhRange& a, const BvhRange& b) {
            return a.entries.size() < b.entries.size();
        };
        InplaceVector<BvhRange, 4> parts;
        parts.push_back(range);
        while (!parts.full()) {
            BvhRange& largest = *std::max_element(parts.begin(), parts.end(), fewer);
            if (largest.entries.size() <= leafSize_) break;
            const std::size_t before = split(largest, evenly);
            parts.push_back(measuredRange(largest.entries.subspan(before)));
            largest = measuredRange(largest.entries.first(before));
        }
        return parts;
    }

    /// Sorts the range into two parts, and returns the size of the first.
    [[nodiscard]] std::size_t split(const BvhRange& range, bool evenly) const {
        const int axis = widestAxis(range.keys);
        const std::size_t count = range.entries.size();
        assert(count > leafSize_);
        const std::size_t wanted = evenly || count <= 2 * leafSize_ ? count / 2 : sahSplit(range, axis);
        const std::size_t leaves = (wanted + leafSize_ / 2) / leafSize_;
        const std::size_t before = std::clamp<std::size_t>(leaves, 1, (count - 1) / leafSize_) * leafSize_;
        BvhEntry* const first = range.entries.data();
        std::nth_element(first, first + before, first + count, [axis](const BvhEntry& a, const BvhEntry& b) {
            return a.key(axis) < b.key(axis) || (a.key(axis) == b.key(axis) && a.item < b.item);
        });
        return before;
    }

    std::span<BvhEntry> entries_;
    std::size_t leafSize_;
    std::vector<BvhNode>& nodes_;
};

}  // namespace

Bvh::Bvh(std::span<const Aabb> boxes, std::uint32_t leafSize) : leafSize_(leafSize) {
    assert(leafSize > 0);
    assert(boxes.size() < BvhNode::firstLeaf);
    if (boxes.empty()) return;
    std::vector<BvhEntry> entries;
    entries.reserve(boxes.size());
    for (const Aabb& box : boxes) {
        entries.push_back({{box.min().x(), box.min().y(), box.min().z(), 0},
                           {box.max().x(), box.max().y(), box.max().z()},
                           static_cast<std::uint32_t>(entries.size())});
        bounds_.extend(box);
    }
    nodes_.reserve(boxes.size() / leafSize / 2 + 1);
    BvhBuilder(entries, leafSize, nodes_).addNode(measuredRange(entries), 0);
    nodes_.shrink_to_fit();
    order_.reserve(entries.size());
    for (const BvhEntry& entry : entries) order_.push_back(entry.item);
}

}  // namespace nwphx
