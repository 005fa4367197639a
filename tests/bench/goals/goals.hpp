// What nwphx asks of itself, beside the race with other engines. Times are by the wall clock.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace nwphx::bench {

enum class Bound { AtMost, AtLeast };

struct Figure {
    const char* what;
    double value;
    Bound bound;
    double goal;
    std::string detail{};  // what the value was worked out from

    bool met() const { return bound == Bound::AtMost ? value <= goal : value >= goal; }
};

struct Trial {
    int steps;
    std::string simd;
};

struct Goal {
    const char* name;
    std::vector<Figure> (*measure)(const Trial& trial);
};

std::span<const Goal> goals();

}  // namespace nwphx::bench
