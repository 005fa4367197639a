#include "blitz/host_memory.hpp"

namespace nwphx {

MemoryRegion regionAt(Address /*address*/) noexcept {
    return {};
}

}  // namespace nwphx
