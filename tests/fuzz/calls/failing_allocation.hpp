#pragma once

#include <atomic>

namespace nwphx::test {

/// While it lives, the library's `nth` allocation fails, counting from 1. None does for 0.
class FailingAllocation {
public:
    explicit FailingAllocation(int nth) : nth_(nth) {
        watchAllocations();
        left = nth;
    }
    FailingAllocation(const FailingAllocation&) = delete;
    FailingAllocation& operator=(const FailingAllocation&) = delete;
    ~FailingAllocation() { left = 0; }

    [[nodiscard]] bool hasHappened() const { return nth_ > 0 && left <= 0; }

    /// The allocator asks this once for each allocation.
    static bool isDue() { return left > 0 && --left == 0; }

private:
    /// Makes the library's allocator ask `isDue`.
    static void watchAllocations();

    static inline std::atomic<int> left = 0;
    int nth_;
};

}  // namespace nwphx::test
