#include <malloc.h>

#include <atomic>
#include <cstdlib>

#include "heap.hpp"

namespace {

std::atomic<std::size_t> allocations;

}  // namespace

// The linker sends the library's calls to both forms of operator new here, and gives the true ones these
// names.
extern "C" {

void* __real__Znwm(std::size_t size);
void* __real__ZnwmSt11align_val_t(std::size_t size, std::size_t alignment);

void* __wrap__Znwm(std::size_t size) {
    ++allocations;
    return __real__Znwm(size);
}

void* __wrap__ZnwmSt11align_val_t(std::size_t size, std::size_t alignment) {
    ++allocations;
    return __real__ZnwmSt11align_val_t(size, alignment);
}
}

namespace nwphx::bench {

double heapBytes() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

std::size_t allocationCount() {
    return allocations;
}

}  // namespace nwphx::bench
