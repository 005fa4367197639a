#pragma once

namespace nwphx::bench {

// The processor time that all of this process's threads have used. On Linux, under Wine too, it is good to a
// microsecond. Windows itself counts in ticks of 10 ms or more.
double cpuMilliseconds();

}  // namespace nwphx::bench
