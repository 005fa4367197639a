#include "fuzz/entries/entry.hpp"
#include "fuzz/hull_property.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    return nwphx::test::stopAt(nwphx::test::hullFault({bytes, size}));
}
