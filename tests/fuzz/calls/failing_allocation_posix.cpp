// Natively the library is part of the program, which replaces operator new.
#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <new>

#include "fuzz/calls/failing_allocation.hpp"

using nwphx::test::FailingAllocation;

void FailingAllocation::watchAllocations() {}

void* operator new(std::size_t size, std::align_val_t alignment) {
    void* block = nullptr;
    const std::size_t boundary = std::max(static_cast<std::size_t>(alignment), sizeof block);
    if (FailingAllocation::isDue() || posix_memalign(&block, boundary, size) != 0) throw std::bad_alloc();
    return block;
}

void* operator new(std::size_t size) {
    return operator new (size, std::align_val_t{alignof(std::max_align_t)});
}

void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    return FailingAllocation::isDue() ? nullptr : std::malloc(size);
}

// clang-format off
void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t) noexcept { std::free(block); }
void operator delete(void* block, std::align_val_t) noexcept { std::free(block); }
void operator delete(void* block, std::size_t, std::align_val_t) noexcept { std::free(block); }
// clang-format on
