#include <ctime>

#include "cpu_time.hpp"

namespace nwphx::bench {

double cpuMilliseconds() {
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

}  // namespace nwphx::bench
