#pragma once

#include <cmath>

namespace nwphx::bench {

// The greatest of some errors, from 0 up. A NaN is the worst of all, so that it fails any limit.
class Worst {
public:
    void add(float error) {
        if (error > value_ || std::isnan(error)) value_ = error;
    }

    float value() const { return value_; }

private:
    float value_ = 0;
};

}  // namespace nwphx::bench
