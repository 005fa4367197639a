#pragma once

#include "solver/problem.hpp"

namespace nwphx {

/// Splits joints into the sets that are connected through bodies with an inverse mass.
class JointGraph {
public:
    struct Component {
        std::span<const int> joints;  ///< in the Problem
        std::span<const int> bodies;  ///< with an inverse mass
    };

    void build(const Problem& problem, const Island& island);

    [[nodiscard]] int componentCount() const { return static_cast<int>(jointStarts_.size()) - 1; }
    [[nodiscard]] Component component(int index) const;

    /// -1 for a body that is in none.
    [[nodiscard]] int componentOf(int body) const {
        return body >= range_.begin && body < range_.end ? componentOf_[body - range_.begin] : -1;
    }

    /// Where one of a component's bodies stands among them.
    [[nodiscard]] int placeOf(int body) const { return placeOf_[body - range_.begin]; }

private:
    IndexRange range_;
    std::vector<int> parents_;
    std::vector<int> componentOf_;
    std::vector<int> placeOf_;
    std::vector<int> joints_, jointStarts_{0};
    std::vector<int> bodies_, bodyStarts_;
};

}  // namespace nwphx
