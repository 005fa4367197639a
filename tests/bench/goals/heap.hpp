// Watches the heap that this program shares with the library.
#pragma once

#include <cstddef>

namespace nwphx::bench {

// What is allocated now, by either.
double heapBytes();

// Grows by one with each allocation that the library makes after the first call. It must be loaded.
std::size_t allocationCount();

}  // namespace nwphx::bench
