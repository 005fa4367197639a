#include "fuzz/calls/play.hpp"
#include "fuzz/entries/entry.hpp"

using namespace nwphx::test;

/// With NWPHX_PRINT_SCRIPT set it first prints the calls, for a fault that ends the process.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    const Script script = scriptFrom({bytes, size});
    if (std::getenv("NWPHX_PRINT_SCRIPT") != nullptr) std::fputs(textOf(script).c_str(), stderr);
    const std::string fault = playAndCompare(script).fault;
    return stopAt(fault.empty() ? fault : fault + "\n" + textOf(shortened(script)));
}
