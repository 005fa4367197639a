#pragma once

#include <utility>
#include <vector>

#include "shape.hpp"

namespace nwphx::bench {

// Lets equal bodies share one of an engine's shapes, as that engine's users would have them do.
template <typename Pointer>
class ShapeCache {
public:
    template <typename Create>
    const Pointer& get(const Shape& shape, Create create) {
        for (const auto& entry : entries_) {
            if (entry.first == shape) return entry.second;
        }
        return entries_.emplace_back(shape, create(shape)).second;
    }

private:
    std::vector<std::pair<Shape, Pointer>> entries_;
};

}  // namespace nwphx::bench
