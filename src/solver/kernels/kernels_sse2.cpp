#include "solver/kernels/kernel_table.hpp"

namespace nwphx {

constinit const Kernels sse2Kernels = kernelsFor<Lanes4>();

}  // namespace nwphx
