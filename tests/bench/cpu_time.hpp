#pragma once

namespace nwphx::bench {

// The processor time that all of this process's threads have used.
double cpuMilliseconds();

}  // namespace nwphx::bench
